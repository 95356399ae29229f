epicycle_test(gun
  SOURCES circular_gun_test.cpp duel_power_test.cpp line_of_fire_test.cpp melee_gun_test.cpp
          melee_power_test.cpp play_it_forward_test.cpp power_test.cpp shot_choice_test.cpp
          virtual_guns_test.cpp
  LIBRARIES epicycle_brain)
