epicycle_test(gun SOURCES melee_power_test.cpp circular_gun_test.cpp line_of_fire_test.cpp power_test.cpp play_it_forward_test.cpp
  LIBRARIES epicycle_brain)

add_test(NAME Figure.IsWhatThePredictorDraws
  COMMAND sh -c [["$@" | tr -d '\r' | cmp - "$0"]] ${PROJECT_SOURCE_DIR}/docs/intercept.svg
          ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:epicycle-figure>)
