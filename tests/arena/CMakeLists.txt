epicycle_test(arena FOLDERS . commands recording report simulator sparring tournament
  LIBRARIES epicycle_arena epicycle_test_support fmt::fmt)
epicycle_test(conformance LIBRARIES epicycle_arena)
epicycle_test(hosting LIBRARIES epicycle_simulator epicycle_test_support)

epicycle_test(fight LIBRARIES epicycle::fight)
target_include_directories(fight_test PRIVATE ${PROJECT_SOURCE_DIR}/examples)

if(CMAKE_CROSSCOMPILING)
  return()
endif()

epicycle_test(official LIBRARIES epicycle_arena epicycle_test_support)

foreach(browser Chromium Firefox)
  string(TOLOWER ${browser} need)
  epicycle_optional_test(ReportIn${browser} ${need}
    ${PROJECT_SOURCE_DIR}/scripts/lib/python page -m unittest discover --verbose
      --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/page --pattern *_test.py)
  set_tests_properties(ReportIn${browser} PROPERTIES LABELS page
    ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>;EPICYCLE_BROWSER=${browser}")
endforeach()
