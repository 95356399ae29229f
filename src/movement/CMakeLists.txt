target_sources(epicycle_brain PRIVATE
  danger.cpp enemy_wave.cpp enemy_waves.cpp leg_search.cpp melee_surfer.cpp orbit.cpp path_batch.cpp
  patrol.cpp plan.cpp planner.cpp risk.cpp shelter.cpp steering.cpp targeting.cpp wave_surfer.cpp)
