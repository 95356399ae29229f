# The packages and FetchContent take whole builds, so scripts/check-package checks those.
epicycle_test(package FOLDERS . LIBRARIES epicycle::fight)

# Built here too, for our warnings and the linter.
add_executable(example_bot ${PROJECT_SOURCE_DIR}/examples/Stalker/main.cpp)
set_target_properties(example_bot PROPERTIES UNITY_BUILD OFF)
target_link_libraries(example_bot PRIVATE epicycle::bot_api epicycle_options)
foreach(example Circular Escort Patrol Surfer)
  add_subdirectory(${PROJECT_SOURCE_DIR}/examples/${example} ${example})
endforeach()
foreach(program Circular Droid Leader Patrol Surfer circular_test surfer_test)
  set_target_properties(${program} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${program} PRIVATE -O0)
  target_link_libraries(${program} PRIVATE epicycle_options)
endforeach()

if(EPICYCLE_STATIC)
  return()
endif()
foreach(check EachHeaderCompilesAlone TheExamplesAreBuiltOutsideTheTreeAndWin
              AnExampleKeepsTheBuildTypeOfItsAuthorOrItsParent TheManualShowsTheExamplesAsTheyAre)
  add_test(NAME Library.${check}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library_test.sh ${check} ${PROJECT_SOURCE_DIR}
      ${PROJECT_BINARY_DIR})
  set_tests_properties(Library.${check} PROPERTIES
    LABELS package ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endforeach()
