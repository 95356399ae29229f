epicycle_test(shield SOURCES parry_test.cpp
  LIBRARIES epicycle_brain)
