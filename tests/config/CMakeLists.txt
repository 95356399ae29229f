epicycle_test(config
  SOURCES config_test.cpp file_test.cpp generated_test.cpp table_test.cpp
  LIBRARIES epicycle_config)
