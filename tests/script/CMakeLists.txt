epicycle_test(script SOURCES autopilot_test.cpp script_test.cpp
  LIBRARIES epicycle_script epicycle_simulator)
