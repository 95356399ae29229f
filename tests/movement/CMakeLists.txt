epicycle_test(movement
  SOURCES danger_test.cpp kernels_test.cpp melee_test.cpp planner_test.cpp steering_test.cpp
  LIBRARIES epicycle_brain)
