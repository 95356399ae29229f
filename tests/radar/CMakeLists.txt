epicycle_test(radar SOURCES radar_test.cpp
  LIBRARIES epicycle_brain)
