#include <xsimd/config/xsimd_cpuid.hpp>

#include "bot/simd/kernels.hpp"

namespace epicycle::simd {

#ifdef __x86_64__
extern const Kernels avx2_kernels;

const Kernels& kernels() {
  static const bool has_avx2 = xsimd::available_architectures().avx2 != 0;
  return has_avx2 ? avx2_kernels : plain_kernels;
}
#else
const Kernels& kernels() { return plain_kernels; }
#endif

}  // namespace epicycle::simd
