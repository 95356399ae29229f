epicycle_test(fight SOURCES examples_test.cpp fight_test.cpp LIBRARIES epicycle::fight)
target_include_directories(fight_test PRIVATE ${PROJECT_SOURCE_DIR}/examples)
