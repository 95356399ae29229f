add_executable(epicycle-arena
  commands.cpp json_report.cpp main.cpp options.cpp page_file.cpp progress.cpp text_report.cpp)
target_link_libraries(epicycle-arena PRIVATE
  epicycle_arena epicycle_recording epicycle_report epicycle_study CLI11::CLI11 fmt::fmt
  nlohmann_json::nlohmann_json)
# The battles take the time, so this only makes the build faster.
target_compile_options(epicycle-arena PRIVATE -O1)

install(TARGETS epicycle-arena COMPONENT arena)
