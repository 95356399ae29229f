include(${PROJECT_SOURCE_DIR}/cmake/Identity.cmake)
epicycle_configure_identity(identity.cpp.in identity.cpp)
epicycle_library(identity SOURCES ${CMAKE_CURRENT_BINARY_DIR}/identity.cpp)

add_executable(epicycle
  attended_bot.cpp command_line.cpp config_source.cpp live_config.cpp logging.cpp main.cpp
  round_summary.cpp)
target_link_libraries(epicycle PRIVATE
  epicycle_brain epicycle_client epicycle_config epicycle_identity CLI11::CLI11 spdlog::spdlog)
# Next to none of it runs on every turn, so this only makes the build faster.
target_compile_options(epicycle PRIVATE -O1)

include(${PROJECT_SOURCE_DIR}/cmake/Install.cmake)

add_subdirectory(arena)
