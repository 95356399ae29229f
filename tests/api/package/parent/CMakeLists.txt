# A project that takes in the library with FetchContent, from the git URL in REPOSITORY, and
# checks that nothing else comes with it. scripts/check-package builds it.
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES CXX)

foreach(package benchmark CLI11 GTest ZLIB)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

function(read_settings out)
  foreach(name BUILD_SHARED_LIBS CMAKE_BUILD_TYPE CMAKE_CXX_FLAGS CMAKE_CXX_STANDARD
               CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_INSTALL_LIBDIR CMAKE_PROJECT_VERSION
               CMAKE_RUNTIME_OUTPUT_DIRECTORY)
    list(APPEND settings "${name}=${${name}}")
  endforeach()
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

read_settings(before)
include(FetchContent)
FetchContent_Declare(epicycle GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(epicycle)
read_settings(after)

if(NOT after STREQUAL before)
  message(FATAL_ERROR "The parent's settings went from ${before} to ${after}.")
endif()
foreach(target epicycle epicycle-arena epicycle_bot game_test)
  if(TARGET ${target})
    message(FATAL_ERROR "The parent got the target ${target}.")
  endif()
endforeach()

add_executable(Stalker ${epicycle_SOURCE_DIR}/examples/Stalker/main.cpp)
target_link_libraries(Stalker PRIVATE epicycle::bot_api)
set_target_properties(Stalker PROPERTIES RUNTIME_OUTPUT_DIRECTORY bots/Stalker)

add_subdirectory(${epicycle_SOURCE_DIR}/examples/Patrol Patrol)
add_subdirectory(${epicycle_SOURCE_DIR}/examples/Escort Escort)
if(WITH_A_TEST)
  add_subdirectory(${epicycle_SOURCE_DIR}/examples/Circular Circular)
  add_subdirectory(${epicycle_SOURCE_DIR}/examples/Surfer Surfer)
endif()
