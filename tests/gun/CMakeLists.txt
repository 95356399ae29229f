epicycle_test(gun SOURCES bounty_test.cpp circular_gun_test.cpp line_of_fire_test.cpp power_test.cpp trail_test.cpp
  LIBRARIES epicycle_gun epicycle_settings)

add_test(NAME Figure.IsWhatThePredictorDraws
  COMMAND sh -c [["$0" | cmp - "$1"]] $<TARGET_FILE:epicycle-figure>
          ${PROJECT_SOURCE_DIR}/docs/intercept.svg)
