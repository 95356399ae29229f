// The vectors of the instruction set that this file is being compiled for.
#pragma once

#include <cstdint>

#include <xsimd/xsimd.hpp>

namespace epicycle::simd {

#if XSIMD_WITH_AVX2
using Arch = xsimd::avx2;
#elif XSIMD_WITH_SSE2
using Arch = xsimd::sse2;
#else
using Arch = xsimd::neon64;
#endif

using Bytes = xsimd::batch<std::uint8_t, Arch>;
using Floats = xsimd::batch<float, Arch>;
using Mask = Floats::batch_bool_type;

}  // namespace epicycle::simd
