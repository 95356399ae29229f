include(${PROJECT_SOURCE_DIR}/cmake/Identity.cmake)
file(READ ${PROJECT_SOURCE_DIR}/cmake/launcher.cmd windows_launcher)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/launcher.cmd)
epicycle_configure_identity(identity.cpp.in identity.cpp)
epicycle_library(identity SOURCES ${CMAKE_CURRENT_BINARY_DIR}/identity.cpp)

epicycle_program(epicycle
  attended_bot.cpp bot_directory.cpp command_line.cpp config_source.cpp droid.cpp live_config.cpp
  logging.cpp main.cpp own_team.cpp round_summary.cpp)
target_link_libraries(epicycle PRIVATE
  epicycle_brain epicycle_client epicycle_config epicycle_identity epicycle_os epicycle_protocol
  Boost::headers CLI11::CLI11 spdlog::spdlog)
target_compile_options(epicycle PRIVATE ${EPICYCLE_COLD_CODE})

include(${PROJECT_SOURCE_DIR}/cmake/BotDirectories.cmake)

add_subdirectory(arena)
