epicycle_library(game SOURCES rules.cpp)
