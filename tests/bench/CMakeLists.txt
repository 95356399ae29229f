find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(search_bench search_bench.cpp)
  target_include_directories(search_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(search_bench PRIVATE
    epicycle_movement epicycle_settings benchmark::benchmark_main)
endif()
