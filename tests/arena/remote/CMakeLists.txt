epicycle_test(remote
  SOURCES console_test.cpp directory_test.cpp lockstep_test.cpp pace_test.cpp python_test.cpp
  LIBRARIES epicycle_simulator epicycle_test_support)
