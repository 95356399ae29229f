# The whole bot is one target, to which its other folders add, so its headers are compiled once.
epicycle_library(brain
  SOURCES effort.cpp epicycle.cpp opponent.cpp round.cpp
  PUBLIC epicycle_game epicycle_settings epicycle_simd
  PRIVATE epicycle_canvas)
# GCC's budget for inlining is a part of the file, and would run out before the hot loops.
target_compile_options(epicycle_brain PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
