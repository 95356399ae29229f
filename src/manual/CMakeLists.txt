epicycle_program(epicycle-generate figures.cpp main.cpp models_page.cpp)
target_link_libraries(epicycle-generate PRIVATE epicycle_brain epicycle_config epicycle_os fmt::fmt)
target_compile_options(epicycle-generate PRIVATE ${EPICYCLE_COLD_CODE})

add_custom_target(generate
  COMMAND epicycle-generate
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Writing the files that are made from the code")
