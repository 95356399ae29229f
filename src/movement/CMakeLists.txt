target_sources(epicycle_brain PRIVATE
  melee_surfer.cpp danger.cpp orbit.cpp patrol.cpp planner.cpp risk.cpp
  steering.cpp wave_surfer.cpp targeting.cpp enemy_wave.cpp enemy_waves.cpp)
