target_sources(epicycle_brain PRIVATE
  crowd_surfer.cpp danger.cpp orbit.cpp patrol.cpp planner.cpp risk.cpp simple_guns.cpp
  steering.cpp surfer.cpp targeting.cpp threat.cpp threats.cpp)
