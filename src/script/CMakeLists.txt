epicycle_library(script SOURCES autopilot.cpp script.cpp PUBLIC epicycle_game)
