epicycle_library(movement
  SOURCES crowd_planner.cpp danger.cpp orbit.cpp patrol.cpp planner.cpp risk.cpp simple_guns.cpp steering.cpp surfer.cpp
          threat.cpp threats.cpp
  PUBLIC epicycle_learning epicycle_tracking)
