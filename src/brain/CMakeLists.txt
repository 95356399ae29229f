epicycle_library(brain SOURCES brain.cpp target.cpp
  PUBLIC epicycle_game epicycle_settings
  PRIVATE epicycle_gun epicycle_movement epicycle_radar epicycle_tracking)
