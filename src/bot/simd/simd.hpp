// Runs a kernel, which is an inner loop on plain arrays, with the widest vector instructions that
// this processor has.
//
// A kernel is a struct that holds its arguments, and has a call operator for each instruction set.
// Its source file ends in `_kernel.cpp`, and is compiled once for each set. Kernels work lane by
// lane, with exactly rounded arithmetic and no fused multiply-add, so every set gives the same
// bits.
//
// A kernel's file must include no header that declares a setting. Such a constant is made before
// `main` begins, and that code would use instructions that the processor may lack.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <xsimd/config/xsimd_arch.hpp>

namespace epicycle::simd {

// `Baseline` is the instruction set that every processor of its kind has.
#ifdef __x86_64__
using Baseline = xsimd::sse2;
using InstructionSets = xsimd::arch_list<xsimd::avx2, Baseline>;
#else
using Baseline = xsimd::neon64;
using InstructionSets = xsimd::arch_list<Baseline>;
#endif

inline constexpr std::size_t lane_count = 8;

/// One number for each of eight cases, laid out so that vector instructions can load them.
struct alignas(32) Lanes : std::array<float, lane_count> {};

/// Runs `kernel` with the best instruction set that this processor has, and returns its result.
template <class Kernel>
auto run(const Kernel& kernel) {
  // The choice is made once, and kept as a pointer to a function.
  using Call = decltype(kernel(Baseline())) (*)(const Kernel&);
  static const Call fastest = xsimd::dispatch<InstructionSets>([]<class Set>(Set) -> Call {
    return [](const Kernel& arguments) { return arguments(Set()); };
  })();
  return fastest(kernel);
}

}  // namespace epicycle::simd
