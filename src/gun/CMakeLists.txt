target_sources(epicycle_brain PRIVATE
  circular_gun.cpp duel_gun.cpp duel_power.cpp line_of_fire.cpp melee_gun.cpp melee_power.cpp
  overkill.cpp play_it_forward.cpp power.cpp shot_choice.cpp textbook_gun.cpp virtual_guns.cpp)
