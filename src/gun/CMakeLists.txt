target_sources(epicycle_brain PRIVATE
  virtual_guns.cpp duel_power.cpp melee_power.cpp circular_gun.cpp melee_gun.cpp duel_gun.cpp
  line_of_fire.cpp overkill.cpp power.cpp textbook_gun.cpp play_it_forward.cpp)

add_executable(epicycle-figure figure_main.cpp)
target_link_libraries(epicycle-figure PRIVATE epicycle_brain fmt::fmt)
