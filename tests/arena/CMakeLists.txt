epicycle_test(arena
  SOURCES
    battle_test.cpp command_test.cpp report_command_test.cpp report_test.cpp scoring_test.cpp
    simulator_test.cpp sparring_test.cpp study_test.cpp surface_test.cpp
  LIBRARIES epicycle_arena epicycle_recording epicycle_report epicycle_study fmt::fmt)
target_compile_definitions(arena_test PRIVATE
  EPICYCLE_BINARY_DIR="${PROJECT_BINARY_DIR}" EPICYCLE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(arena_test epicycle-arena)

add_test(NAME ReportInChromium
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/page/page_test.py --verbose)
set_tests_properties(ReportInChromium PROPERTIES
  LABELS page ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>")

add_subdirectory(remote)
