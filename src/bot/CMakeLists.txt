epicycle_library(settings FOLDERS settings QUICK cold)
epicycle_library(config FOLDERS config QUICK cold
  PUBLIC epicycle_settings nlohmann_json::nlohmann_json
  PRIVATE epicycle_os epicycle_protocol fmt::fmt)

# xsimd is only headers. Its own package, as Debian 12 has it, asks for a library that is not there.
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)
include_directories(SYSTEM ${XSIMD_INCLUDE_DIR})

add_library(epicycle_kernels OBJECT simd/kernels.cpp)
target_compile_definitions(epicycle_kernels PRIVATE EPICYCLE_KERNELS=plain_kernels)
target_link_libraries(epicycle_kernels PRIVATE epicycle_options)
epicycle_library(simd SOURCES simd/choice.cpp $<TARGET_OBJECTS:epicycle_kernels>)

check_cxx_symbol_exists(__x86_64__ cstddef EPICYCLE_IS_X86_64)
if(EPICYCLE_IS_X86_64)
  add_library(epicycle_avx2_kernels OBJECT simd/kernels.cpp)
  target_compile_definitions(epicycle_avx2_kernels PRIVATE EPICYCLE_KERNELS=avx2_kernels)
  target_compile_options(epicycle_avx2_kernels PRIVATE -mavx2 -O3)
  target_link_libraries(epicycle_avx2_kernels PRIVATE epicycle_options)
  target_sources(epicycle_simd PRIVATE $<TARGET_OBJECTS:epicycle_avx2_kernels>)
endif()

epicycle_library(bot
  FOLDERS brain tracking learning radar gun movement models shield team sketch
  PUBLIC epicycle_game epicycle_settings epicycle_simd
  PRIVATE epicycle_canvas)
# GCC's budget for inlining is a part of the file, and would run out before the hot loops.
target_compile_options(epicycle_bot PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)

include(${PROJECT_SOURCE_DIR}/cmake/Identity.cmake)
file(READ ${PROJECT_SOURCE_DIR}/cmake/launcher.cmd windows_launcher)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/launcher.cmd)
epicycle_configure_identity(main/identity.cpp.in identity.cpp)
epicycle_library(identity SOURCES ${CMAKE_CURRENT_BINARY_DIR}/identity.cpp)

epicycle_program(epicycle FOLDERS main QUICK cold
  PRIVATE
    epicycle_bot epicycle_client epicycle_config epicycle_identity epicycle_os epicycle_protocol
    Boost::headers CLI11::CLI11 spdlog::spdlog)

include(${PROJECT_SOURCE_DIR}/cmake/BotDirectories.cmake)
