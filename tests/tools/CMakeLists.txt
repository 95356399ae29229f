if(TARGET epicycle_fit)
  epicycle_test(fit LIBRARIES epicycle_fit)
endif()

add_test(NAME Manual.GeneratedFilesAreUpToDate COMMAND epicycle-generate --check
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME Manual.NoFolderIncludesMoreThanTheArchitectureAllows
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/layers_test.py)
set_tests_properties(Manual.GeneratedFilesAreUpToDate
  Manual.NoFolderIncludesMoreThanTheArchitectureAllows PROPERTIES LABELS manual)

# The rest are tests of scripts, Java and Python.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# One test, since its parts share the compiled host.
epicycle_optional_test(ClassicRobots classic python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/classic)
set_tests_properties(ClassicRobots PROPERTIES
  LABELS classic
  ENVIRONMENT "EPICYCLE_ARENA=$<TARGET_FILE:epicycle-arena>")

add_test(NAME Scripts
  COMMAND python3 -B -m unittest discover --verbose --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/scripts
    --pattern *_test.py)
set_tests_properties(Scripts PROPERTIES LABELS scripts ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")

add_test(NAME SpeedBenchmark
  COMMAND python3 -B -m unittest discover --verbose --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/speed
    --pattern *_test.py)
set_tests_properties(SpeedBenchmark PROPERTIES LABELS scripts)

epicycle_optional_test(Trainer jax ${PROJECT_SOURCE_DIR}/scripts/lib/python train -m unittest discover
  --verbose --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/train --pattern *_test.py)
set_tests_properties(Trainer PROPERTIES
  LABELS train
  ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:epicycle-examples>)

# The first test to start installs the tuner's Python environment, and the others wait for it.
foreach(part space statistics search candidate resume stored builds postgres)
  set(command ${PROJECT_SOURCE_DIR}/scripts/lib/python tune -m unittest discover --verbose
    --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/tune --pattern ${part}_test.py)
  if(part STREQUAL "postgres")
    epicycle_optional_test(tune.${part} postgres ${command})
  else()
    add_test(NAME tune.${part} COMMAND ${command})
  endif()
  set_tests_properties(tune.${part} PROPERTIES
    LABELS tune
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:epicycle>)
endforeach()
