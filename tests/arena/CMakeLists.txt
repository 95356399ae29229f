epicycle_test(arena
  SOURCES
    battle_test.cpp command_test.cpp scoring_test.cpp simulator_test.cpp sparring_test.cpp
    study_test.cpp
  LIBRARIES epicycle_arena epicycle_study nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_compile_definitions(arena_test PRIVATE
  EPICYCLE_BINARY_DIR="${PROJECT_BINARY_DIR}" EPICYCLE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(arena_test epicycle-arena)

add_subdirectory(remote)
