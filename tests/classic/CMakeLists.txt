# One test, since its parts share the compiled host.
epicycle_optional_test(ClassicRobots classic python3 -B ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(ClassicRobots PROPERTIES
  LABELS classic
  ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>")
