epicycle_test(remote
  SOURCES directory_test.cpp lockstep_test.cpp python_test.cpp
  LIBRARIES epicycle_simulator epicycle_test_support)
