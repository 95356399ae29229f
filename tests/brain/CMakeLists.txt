epicycle_test(brain SOURCES core_test.cpp duel_test.cpp melee_test.cpp opponent_test.cpp settings_test.cpp
  shielding_test.cpp shot_detection_test.cpp sketch_test.cpp team_test.cpp
  LIBRARIES epicycle_brain epicycle_config epicycle_simulator epicycle_sparring)
