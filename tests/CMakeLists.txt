if(CMAKE_CROSSCOMPILING)
  set(EPICYCLE_GTEST_SOURCES /usr/src/googletest CACHE PATH "GoogleTest, to build for the target")
  set(INSTALL_GTEST OFF)
  add_subdirectory(${EPICYCLE_GTEST_SOURCES} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

# epicycle_test(NAME [FOLDERS folder...] [EXCEPT file...] LIBRARIES target...) makes the program
# NAME_test from the sources in the folder NAME, or in those FOLDERS, and gives its tests the label
# NAME. They compile as one unit, with little optimisation: test headers dominate the build.
function(epicycle_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;EXCEPT;LIBRARIES")
  if(NOT arg_FOLDERS)
    set(arg_FOLDERS ${name})
  endif()
  epicycle_program(${name}_test FOLDERS ${arg_FOLDERS} EXCEPT ${arg_EXCEPT}
    PRIVATE GTest::gmock GTest::gtest_main ${arg_LIBRARIES})
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name}_test PRIVATE -O0)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE
    EPICYCLE_SOURCE_DIR="${EPICYCLE_TEST_DRIVE}${PROJECT_SOURCE_DIR}")
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES LABELS ${name})
endfunction()

# epicycle_optional_test(NAME NEED COMMAND...) adds a test that is skipped where the program NEED is
# missing. scripts/lib/test-with says which there are.
function(epicycle_optional_test name need)
  add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/test-with ${need} ${name} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

foreach(folder support api bot arena tools fuzz)
  add_subdirectory(${folder})
endforeach()
# The benchmarks read Linux's own figures.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_subdirectory(bench)
endif()
