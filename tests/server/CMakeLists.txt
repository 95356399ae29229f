epicycle_test(server SOURCES official_test.cpp LIBRARIES epicycle_test_support LABEL official)
