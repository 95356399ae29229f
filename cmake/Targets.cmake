# Sets the compiler options that all our targets share, and defines the functions that make targets.
add_library(epicycle_options INTERFACE)
target_include_directories(epicycle_options INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  # Fused multiply-add is off so that the physics rounds as the server's does.
  target_compile_options(epicycle_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno
    $<$<BOOL:${EPICYCLE_WERROR}>:-Werror>)
  # GCC 12 wrongly warns of overlapping memory when a short literal is put into a std::string.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(epicycle_options INTERFACE -Wno-restrict)
  endif()
  # EPICYCLE_QUICK_BUILD gives these flags to cold code, which takes no time to speak of, and to warm
  # code, whose time goes on the network or the disk. The bot and the simulator are neither.
  if(EPICYCLE_QUICK_BUILD)
    # GCC spends a tenth of its time collecting garbage. This spares most of it, for 250 MB a compiler.
    target_compile_options(epicycle_options INTERFACE
      $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
    set(quick_flags_cold -Og)
    set(quick_flags_warm -O1 $<$<CXX_COMPILER_ID:GNU>:-fno-inline-functions-called-once>)
  endif()
endif()

if(WIN32)
  target_compile_definitions(epicycle_options INTERFACE
    NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0a00)
  set(EPICYCLE_SOCKET_LIBRARIES mswsock ws2_32)
endif()

# Where the C++ library cannot read a double, src/api/os/from_chars.hpp needs fast_float.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_to_chars version EPICYCLE_HAS_FROM_CHARS)
if(NOT EPICYCLE_HAS_FROM_CHARS)
  find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
  target_include_directories(epicycle_options SYSTEM INTERFACE ${FAST_FLOAT_INCLUDE_DIR})
endif()

# Gives a target of ours its sources, libraries and flags. It takes these arguments:
#   FOLDERS folder...  every .cpp file directly in those folders is a source
#   EXCEPT file...     those files of the folders are left out
#   SOURCES file...    further sources
#   PUBLIC target...   and PRIVATE target..., as for target_link_libraries
#   QUICK cold|warm    which of the flags above it gets in a quick build
function(epicycle_fill_target target)
  cmake_parse_arguments(arg "" "QUICK" "FOLDERS;EXCEPT;SOURCES;PUBLIC;PRIVATE" ${ARGN})
  foreach(folder ${arg_FOLDERS})
    file(GLOB found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    list(APPEND arg_SOURCES ${found})
  endforeach()
  list(REMOVE_ITEM arg_SOURCES ${arg_EXCEPT})
  target_sources(${target} PRIVATE ${arg_SOURCES})
  target_link_libraries(${target} PUBLIC epicycle_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_compile_options(${target} PRIVATE ${quick_flags_${arg_QUICK}})
endfunction()

# epicycle_library(NAME ...) makes the static library epicycle_NAME. What it may include is in
# docs/architecture.md.
function(epicycle_library name)
  add_library(epicycle_${name} STATIC)
  epicycle_fill_target(epicycle_${name} ${ARGN})
endfunction()

# epicycle_program(NAME ...) makes a program whose text is UTF-8 on every system.
function(epicycle_program name)
  add_executable(${name})
  epicycle_fill_target(${name} ${ARGN})
  if(WIN32)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src/api/os/utf8.rc)
  endif()
endfunction()
if(WIN32 AND PROJECT_IS_TOP_LEVEL)
  enable_language(RC)
endif()

# epicycle_build_before_install(TARGET COMPONENT) makes `cmake --install` build TARGET if it is
# missing, as it is after scripts/play has built only the bot.
function(epicycle_build_before_install target component)
  install(CODE "
    if(NOT EXISTS [[$<TARGET_FILE:${target}>]])
      execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${CMAKE_COMMAND}]]
        --build [[${PROJECT_BINARY_DIR}]] --config $<CONFIG> --target ${target})
    endif()"
    COMPONENT ${component})
endfunction()
