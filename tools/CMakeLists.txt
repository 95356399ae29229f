# The programs that write the generated files of the repository. Neither is installed.

epicycle_program(epicycle-generate FOLDERS manual QUICK cold
  PRIVATE epicycle_bot epicycle_config epicycle_os fmt::fmt)
add_custom_target(generate
  COMMAND epicycle-generate
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Writing the files that are made from the code")

epicycle_library(examples SOURCES train/examples.cpp PUBLIC epicycle_arena epicycle_bot)
target_include_directories(epicycle_examples PUBLIC .)
epicycle_program(epicycle-examples SOURCES train/main.cpp QUICK cold
  PRIVATE epicycle_examples nlohmann_json::nlohmann_json)

# Only the fit needs NLopt, so everything else builds without it.
find_package(NLopt QUIET)
if(NLopt_FOUND)
  epicycle_library(fit FOLDERS fit EXCEPT fit/main.cpp
    PUBLIC epicycle_arena epicycle_bot
    PRIVATE fmt::fmt NLopt::nlopt)
  target_include_directories(epicycle_fit PUBLIC .)
  epicycle_program(epicycle-fit SOURCES fit/main.cpp
    PRIVATE epicycle_fit epicycle_os fmt::fmt Threads::Threads)
endif()
target_include_directories(epicycle-generate PRIVATE .)
