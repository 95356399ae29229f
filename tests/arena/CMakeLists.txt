epicycle_test(arena
  SOURCES
    battle_test.cpp command_test.cpp hosting_test.cpp league_test.cpp report_command_test.cpp
    report_test.cpp scoring_test.cpp simulator_test.cpp sparring_test.cpp tournament_test.cpp surface_test.cpp
  LIBRARIES epicycle_arena epicycle_test_support fmt::fmt)

if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME ReportInChromium
    COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/page/page_test.py --verbose)
  set_tests_properties(ReportInChromium PROPERTIES
    LABELS page ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>")
endif()

add_subdirectory(remote)
