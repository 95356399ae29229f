cmake_minimum_required(VERSION 3.22)
project(Circular LANGUAGES CXX)

# The bot is built optimised, unless you or a parent project decide the build type.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

if(NOT TARGET epicycle::bot_api)
  find_package(epicycle REQUIRED)
endif()

epicycle_add_bot(Circular main.cpp)

add_executable(circular_test test.cpp)
target_link_libraries(circular_test PRIVATE epicycle::fight)
enable_testing()
add_test(NAME Circular.TakesNinetyPercent COMMAND circular_test)
