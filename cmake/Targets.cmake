# What every target of ours is compiled with.
add_library(epicycle_options INTERFACE)
target_include_directories(epicycle_options INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  # Fused multiply-add is off so that the physics rounds as the server's does.
  target_compile_options(epicycle_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno
    $<$<BOOL:${EPICYCLE_WERROR}>:-Werror>)
  # These only make the build faster, which a package has no need of. They are for code that takes
  # no time to speak of, and for code whose time goes on the network or the disk.
  if(NOT EPICYCLE_STATIC)
    set(EPICYCLE_COLD_CODE -Og)
    set(EPICYCLE_WARM_CODE -O1 $<$<CXX_COMPILER_ID:GNU>:-fno-inline-functions-called-once>)
  endif()
endif()

if(WIN32)
  target_compile_definitions(epicycle_options INTERFACE
    NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0a00)
  set(EPICYCLE_SOCKET_LIBRARIES mswsock ws2_32)
endif()

# Where the C++ library cannot read a double, src/os/from_chars.hpp needs fast_float.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_to_chars version EPICYCLE_HAS_FROM_CHARS)
if(NOT EPICYCLE_HAS_FROM_CHARS)
  find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
  target_include_directories(epicycle_options SYSTEM INTERFACE ${FAST_FLOAT_INCLUDE_DIR})
endif()

# epicycle_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...])
# makes the static library epicycle_NAME. What it may include is in docs/architecture.md.
function(epicycle_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(epicycle_${name} STATIC ${arg_SOURCES})
  target_link_libraries(epicycle_${name} PUBLIC epicycle_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# epicycle_program(NAME file...) makes a program whose text is UTF-8 on every system.
function(epicycle_program name)
  add_executable(${name} ${ARGN})
  if(WIN32)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src/os/utf8.rc)
  endif()
endfunction()
if(WIN32 AND PROJECT_IS_TOP_LEVEL)
  enable_language(RC)
endif()

# epicycle_build_before_install(TARGET COMPONENT), since playing on a server builds only the bot.
function(epicycle_build_before_install target component)
  install(CODE "
    if(NOT EXISTS [[$<TARGET_FILE:${target}>]])
      execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${CMAKE_COMMAND}]]
        --build [[${PROJECT_BINARY_DIR}]] --config $<CONFIG> --target ${target})
    endif()"
    COMPONENT ${component})
endfunction()
