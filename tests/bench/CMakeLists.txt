find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(search_bench search_bench.cpp)
  target_include_directories(search_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(search_bench PRIVATE
    epicycle_bot benchmark::benchmark_main)
endif()

add_executable(echo_bot echo_bot.cpp)
target_link_libraries(echo_bot PRIVATE epicycle_options)

epicycle_library(reply SOURCES replies.cpp
  PUBLIC epicycle_arena
  PRIVATE epicycle_simulator fmt::fmt)
target_include_directories(epicycle_reply PUBLIC ${PROJECT_SOURCE_DIR}/tests)

add_executable(reply_bench reply_bench.cpp)
target_link_libraries(reply_bench PRIVATE epicycle_reply fmt::fmt)
target_compile_definitions(reply_bench PRIVATE EPICYCLE_ECHO_BOT="$<TARGET_FILE:echo_bot>")
add_dependencies(reply_bench echo_bot)

epicycle_test(bench FOLDERS .
  EXCEPT echo_bot.cpp replies.cpp reply_bench.cpp search_bench.cpp
  LIBRARIES epicycle_reply epicycle_test_support)
add_dependencies(bench_test reply_bench)
