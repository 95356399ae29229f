cmake_minimum_required(VERSION 3.22)

# With no VERSION, which CMake would hand on to a parent project that has none.
project(epicycle LANGUAGES CXX)

file(READ bot.json EPICYCLE_BOT_JSON)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bot.json)
string(JSON EPICYCLE_VERSION GET "${EPICYCLE_BOT_JSON}" version)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

option(EPICYCLE_WERROR "Treat warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL)
  option(EPICYCLE_BUILD_TESTS "Build the tests" ON)
  option(EPICYCLE_TLS "Support wss://, with OpenSSL" ON)
  option(EPICYCLE_STATIC "Link into the programs every library but the C library" OFF)
  option(EPICYCLE_QUICK_BUILD "Optimise less where it does not slow a battle" OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # Most of the compiler's time goes on library headers, so each target is one file by default.
  option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
  set(EPICYCLE_TLS ON)
endif()

if(EPICYCLE_STATIC)
  include(cmake/Static.cmake)
else()
  find_package(Boost 1.81 REQUIRED CONFIG)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(spdlog REQUIRED)
endif()
if(EPICYCLE_TLS)
  find_package(OpenSSL REQUIRED)
endif()
find_package(Threads REQUIRED)

include(cmake/Targets.cmake)

add_subdirectory(src/api)
include(cmake/Library.cmake)

# A project that takes this one in, as with FetchContent, gets the libraries and nothing else, and
# builds the second only if it links to it.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/arena EXCLUDE_FROM_ALL)
  set_target_properties(epicycle_fight PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

if(NOT EPICYCLE_STATIC)
  find_package(CLI11 REQUIRED)
endif()
find_package(ZLIB REQUIRED)

# The arena has the file that takes longest to compile, so it starts before the bot's shorter ones.
add_subdirectory(src/arena)
add_subdirectory(src/bot)
add_subdirectory(tools)
include(cmake/Packages.cmake)

if(EPICYCLE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
