target_sources(epicycle_brain PRIVATE
  battery.cpp best_power.cpp bounty.cpp circular_gun.cpp crowd_gunner.cpp gunner.cpp
  line_of_fire.cpp overkill.cpp power.cpp textbook_gun.cpp trail.cpp)

add_executable(epicycle-figure figure_main.cpp)
target_link_libraries(epicycle-figure PRIVATE epicycle_brain fmt::fmt)
