epicycle_program(puppet FOLDERS . PRIVATE epicycle_os epicycle_protocol epicycle_hosting)
target_include_directories(puppet PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(puppet PRIVATE -O0)

# What tests need to run the built programs and talk to them.
add_library(epicycle_test_support INTERFACE)
target_link_libraries(epicycle_test_support INTERFACE epicycle_os epicycle_protocol epicycle_hosting)
target_compile_definitions(epicycle_test_support INTERFACE
  EPICYCLE_BINARY_DIR="${EPICYCLE_TEST_DRIVE}${PROJECT_BINARY_DIR}" EPICYCLE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(epicycle_test_support epicycle epicycle-arena puppet)
