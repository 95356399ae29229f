epicycle_test(game SOURCES geometry_test.cpp rules_test.cpp
  LIBRARIES epicycle_game)
