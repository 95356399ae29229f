# What every target of ours is compiled with. Fused multiply-add is off so that the physics rounds
# as the server's does, and a seed gives the same battle on every processor.
add_library(epicycle_options INTERFACE)
target_include_directories(epicycle_options INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_options(epicycle_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno
  $<$<BOOL:${EPICYCLE_WERROR}>:-Werror>)

# epicycle_library(NAME SOURCES file... [PUBLIC target...] [PRIVATE target...])
# makes the static library epicycle_NAME. Its link line says what it may use.
function(epicycle_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(epicycle_${name} STATIC ${arg_SOURCES})
  target_link_libraries(epicycle_${name} PUBLIC epicycle_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
