// Compiled once for each instruction set, with EPICYCLE_KERNELS as the name of its table.
#include "bot/simd/kernels.hpp"

#include "bot/simd/batch.hpp"
#include "bot/simd/distances.hpp"
#include "bot/simd/paths.hpp"
#include "bot/simd/shadows.hpp"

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
