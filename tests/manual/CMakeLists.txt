add_test(NAME Manual.GeneratedFilesAreUpToDate COMMAND epicycle-generate --check
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME Manual.NoFolderIncludesMoreThanTheArchitectureAllows
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
set_tests_properties(Manual.GeneratedFilesAreUpToDate
  Manual.NoFolderIncludesMoreThanTheArchitectureAllows PROPERTIES LABELS manual)
