# The whole bot is one target, to which its other folders add, so its headers are compiled once.
epicycle_library(brain
  SOURCES brawler.cpp duellist.cpp effort.cpp epicycle.cpp shield_policy.cpp target.cpp
  PUBLIC epicycle_game epicycle_settings
  PRIVATE fmt::fmt)
