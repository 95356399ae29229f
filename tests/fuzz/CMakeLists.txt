set(targets checked_bot.cpp config.cpp messages.cpp recording.cpp team.cpp)
epicycle_library(fuzz_targets SOURCES ${targets}
  PRIVATE
    epicycle_bot epicycle_client epicycle_config epicycle_arena
    spdlog::spdlog)
target_include_directories(epicycle_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(epicycle_fuzz_targets PRIVATE
  EPICYCLE_SOURCE_DIR="${EPICYCLE_TEST_DRIVE}${PROJECT_SOURCE_DIR}")
target_compile_options(epicycle_fuzz_targets PRIVATE -O0)

# Only the preset `fuzz` can link this, but every build checks that it compiles.
add_library(fuzzer_hooks OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_hooks PUBLIC epicycle_fuzz_targets)
if(EPICYCLE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_hooks)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

epicycle_test(fuzz FOLDERS . EXCEPT fuzzer.cpp ${targets}
  LIBRARIES epicycle_fuzz_targets nlohmann_json::nlohmann_json)
