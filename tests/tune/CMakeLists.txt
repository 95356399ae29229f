# The first test to start installs the tuner's Python environment, and the others wait for it.
foreach(part space statistics search resume stored builds postgres)
  set(command ${PROJECT_SOURCE_DIR}/scripts/lib/python tune -m unittest discover --verbose
    --start-directory ${CMAKE_CURRENT_SOURCE_DIR} --pattern ${part}_test.py)
  if(part STREQUAL "postgres")
    epicycle_optional_test(tune.${part} postgres ${command})
  else()
    add_test(NAME tune.${part} COMMAND ${command})
  endif()
  set_tests_properties(tune.${part} PROPERTIES
    LABELS tune
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:$<TARGET_FILE_DIR:epicycle>)
endforeach()
