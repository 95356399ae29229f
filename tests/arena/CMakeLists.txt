epicycle_test(arena
  SOURCES
    battle_test.cpp command_test.cpp explanation_test.cpp hosting_test.cpp league_test.cpp
    descriptors_test.cpp report_command_test.cpp
    report_test.cpp scoring_test.cpp simulator_test.cpp sparring_test.cpp tournament_test.cpp surface_test.cpp
  LIBRARIES epicycle_arena epicycle_test_support fmt::fmt)

if(NOT CMAKE_CROSSCOMPILING)
  foreach(browser Chromium Firefox)
    string(TOLOWER ${browser} need)
    epicycle_optional_test(ReportIn${browser} ${need}
      ${PROJECT_SOURCE_DIR}/scripts/lib/python page -m unittest discover --verbose
        --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/page --pattern *_test.py)
    set_tests_properties(ReportIn${browser} PROPERTIES LABELS page
      ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>;EPICYCLE_BROWSER=${browser}")
  endforeach()
endif()

add_subdirectory(remote)
