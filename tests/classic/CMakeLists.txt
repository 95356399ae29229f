# One test, since its parts share the compiled host. Without Java it is skipped.
add_test(NAME ClassicRobots COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(ClassicRobots PROPERTIES
  LABELS classic
  SKIP_RETURN_CODE 77
  ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>")
