epicycle_library(simulator
  SOURCES
    battle.cpp score.cpp
    sim/bullets.cpp sim/collisions.cpp sim/driving.cpp sim/guns.cpp sim/placement.cpp
    sim/scans.cpp sim/scoring.cpp sim/simulator.cpp
  PUBLIC epicycle_game
  PRIVATE Boost::headers)
