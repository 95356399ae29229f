// Compiled once for each instruction set, with EPICYCLE_KERNELS as the name of its table.
#include "simd/kernels.hpp"

#include "simd/batch.hpp"
#include "simd/distances.hpp"
#include "simd/paths.hpp"
#include "simd/shadows.hpp"

namespace epicycle::simd {
namespace {

[[gnu::flatten]] void raise(std::span<float> values, float power) {
  for (std::size_t i = 0; i < values.size(); i += Floats::size) {
    xsimd::exp(xsimd::log(Floats::load_unaligned(&values[i])) * power).store_unaligned(&values[i]);
  }
}

}  // namespace

extern const Kernels EPICYCLE_KERNELS{measure, sift, raise, drive, price_shadows};

}  // namespace epicycle::simd
