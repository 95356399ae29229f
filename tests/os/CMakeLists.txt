epicycle_test(os SOURCES os_test.cpp process_test.cpp LIBRARIES epicycle_test_support)
