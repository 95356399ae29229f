cmake_minimum_required(VERSION 3.22)
project(Escort LANGUAGES CXX)

# The bot is built optimised, unless you or a parent project decide the build type.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

if(NOT TARGET epicycle::bot_api)
  find_package(epicycle REQUIRED)
endif()

epicycle_add_bot(Leader leader.cpp)
epicycle_add_bot(Droid droid.cpp)
epicycle_add_team(Escort)
