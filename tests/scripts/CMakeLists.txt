add_test(NAME Scripts
  COMMAND python3 -B -m unittest discover --verbose --start-directory ${CMAKE_CURRENT_SOURCE_DIR}
    --pattern *_test.py)
set_tests_properties(Scripts PROPERTIES LABELS scripts ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
