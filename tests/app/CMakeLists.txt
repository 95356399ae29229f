epicycle_test(app
  SOURCES command_line_test.cpp identity_test.cpp install_test.cpp live_config_test.cpp
  LIBRARIES epicycle_identity epicycle_test_support nlohmann_json::nlohmann_json)
target_compile_definitions(app_test PRIVATE
  EPICYCLE_BINARY_DIR="${PROJECT_BINARY_DIR}" EPICYCLE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(app_test epicycle)
