epicycle_library(brain SOURCES brawler.cpp duellist.cpp effort.cpp epicycle.cpp shield_policy.cpp target.cpp
  PUBLIC epicycle_gun epicycle_movement epicycle_settings epicycle_shield epicycle_team
  PRIVATE epicycle_radar epicycle_sketch)
