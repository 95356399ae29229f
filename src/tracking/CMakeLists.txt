epicycle_library(tracking SOURCES track.cpp tracker.cpp PUBLIC epicycle_game)
