epicycle_test(learning SOURCES memory_test.cpp mixture_test.cpp
  LIBRARIES epicycle_brain)
