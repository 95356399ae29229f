epicycle_program(epicycle-arena
  commands.cpp json_output.cpp league_command.cpp league_page.cpp main.cpp options.cpp
  page_file.cpp progress.cpp text_output.cpp)
target_link_libraries(epicycle-arena PRIVATE
  epicycle_arena epicycle_os CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(epicycle-arena PRIVATE ${EPICYCLE_COLD_CODE})

epicycle_build_before_install(epicycle-arena arena)
install(TARGETS epicycle-arena COMPONENT arena)
