cmake_minimum_required(VERSION 3.22)
project(Stalker LANGUAGES CXX)

# The bot is built optimised, unless you or a parent project decide the build type.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

find_package(epicycle REQUIRED)

add_executable(Stalker main.cpp)
target_link_libraries(Stalker PRIVATE epicycle::bot_api)

# A bot directory holds the program and its manifest, both named after it.
set_target_properties(Stalker PROPERTIES RUNTIME_OUTPUT_DIRECTORY bots/Stalker)
configure_file(Stalker.json bots/Stalker/Stalker.json COPYONLY)
