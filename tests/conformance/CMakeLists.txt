epicycle_test(conformance
  SOURCES capture.cpp conformance_test.cpp likeness.cpp replay.cpp
  LIBRARIES epicycle_arena)
