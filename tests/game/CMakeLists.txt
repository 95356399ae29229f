epicycle_test(game SOURCES circular_test.cpp cooling_test.cpp geometry_test.cpp rules_test.cpp
  LIBRARIES epicycle_game)
