epicycle_test(movement SOURCES planner_test.cpp steering_test.cpp
  LIBRARIES epicycle_movement epicycle_settings)
