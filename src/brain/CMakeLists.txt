epicycle_library(brain SOURCES brawler.cpp duellist.cpp epicycle.cpp shield_policy.cpp target.cpp
  PUBLIC epicycle_gun epicycle_movement epicycle_settings epicycle_shield
  PRIVATE epicycle_radar)
