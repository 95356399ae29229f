epicycle_test(movement SOURCES melee_test.cpp planner_test.cpp steering_test.cpp
  LIBRARIES epicycle_brain)
