# Epicycle itself, its config file, and the program `epicycle`.

# xsimd is only headers. Its own package, as Debian 12 has it, asks for a library that is not there.
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED)
add_library(epicycle_bot INTERFACE)
target_include_directories(epicycle_bot SYSTEM INTERFACE ${XSIMD_INCLUDE_DIR})
target_link_libraries(epicycle_bot INTERFACE epicycle_canvas epicycle_game)

# add_to_bot(NAME ...) compiles a part of the bot. A program gets all of its objects, not just those
# that it calls, since each file enters its own settings in the table.
function(add_to_bot name)
  add_library(${name} OBJECT)
  epicycle_fill_target(${name} ${ARGN})
  target_include_directories(${name} SYSTEM PRIVATE ${XSIMD_INCLUDE_DIR})
  # This changes no result. It lets the compiler move arithmetic out of branches and loops.
  target_compile_options(${name} PRIVATE -fno-trapping-math)
  target_link_libraries(epicycle_bot INTERFACE ${name} $<TARGET_OBJECTS:${name}>)
endfunction()

set(kernels duel/shadow_kernel.cpp learning/learning_kernel.cpp movement/path_kernel.cpp)
add_to_bot(epicycle_bot_objects EXCEPT ${kernels}
  FOLDERS . settings tracking learning waves radar gun movement textbook duel shield melee team models)
# GCC's budget for inlining is a fraction of the file, and would run out before the hot loops.
target_compile_options(epicycle_bot_objects PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)

# The kernels are compiled once for each instruction set (see simd/simd.hpp).
add_to_bot(epicycle_baseline_kernels SOURCES ${kernels})
check_cxx_symbol_exists(__x86_64__ cstddef EPICYCLE_IS_X86_64)
if(EPICYCLE_IS_X86_64)
  add_to_bot(epicycle_avx2_kernels SOURCES ${kernels})
  # Everything must be inlined, in any kind of build. Of a function that other files have too, the
  # linker might otherwise keep this copy, which not every processor can run.
  target_compile_options(epicycle_avx2_kernels PRIVATE -mavx2 -O3)
endif()

epicycle_library(config FOLDERS config QUICK cold
  PUBLIC epicycle_bot nlohmann_json::nlohmann_json
  PRIVATE epicycle_os epicycle_protocol fmt::fmt)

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
