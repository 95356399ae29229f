# xsimd is only headers. Its own package, as Debian 12 has it, asks for a library that is not there.
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)
include_directories(SYSTEM ${XSIMD_INCLUDE_DIR})

# The kernels are compiled once for every processor of the target's kind, and on x86-64 once more.
add_library(epicycle_kernels OBJECT kernels.cpp)
target_compile_definitions(epicycle_kernels PRIVATE EPICYCLE_KERNELS=plain_kernels)
target_link_libraries(epicycle_kernels PRIVATE epicycle_options)
epicycle_library(simd SOURCES choice.cpp $<TARGET_OBJECTS:epicycle_kernels>)

check_cxx_symbol_exists(__x86_64__ cstddef EPICYCLE_IS_X86_64)
if(EPICYCLE_IS_X86_64)
  add_library(epicycle_avx2_kernels OBJECT kernels.cpp)
  target_compile_definitions(epicycle_avx2_kernels PRIVATE EPICYCLE_KERNELS=avx2_kernels)
  # Everything must be inlined, in any kind of build. Of a function that other files have too, the
  # linker might otherwise keep this copy, which not every processor can run.
  target_compile_options(epicycle_avx2_kernels PRIVATE -mavx2 -O3)
  target_link_libraries(epicycle_avx2_kernels PRIVATE epicycle_options)
  target_sources(epicycle_simd PRIVATE $<TARGET_OBJECTS:epicycle_avx2_kernels>)
endif()
