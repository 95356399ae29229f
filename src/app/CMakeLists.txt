include(${PROJECT_SOURCE_DIR}/cmake/Identity.cmake)
epicycle_configure_identity(identity.cpp.in identity.cpp)
epicycle_library(identity SOURCES ${CMAKE_CURRENT_BINARY_DIR}/identity.cpp)

add_executable(epicycle command_line.cpp config_path.cpp logging.cpp main.cpp)
target_link_libraries(epicycle PRIVATE
  epicycle_brain epicycle_client epicycle_config epicycle_identity CLI11::CLI11 spdlog::spdlog)
# It runs once, at start-up, so this only makes the build faster.
target_compile_options(epicycle PRIVATE -O1)

include(${PROJECT_SOURCE_DIR}/cmake/Install.cmake)

add_subdirectory(arena)
