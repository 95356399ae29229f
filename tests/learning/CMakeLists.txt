epicycle_test(learning SOURCES knn_test.cpp mixture_test.cpp
  LIBRARIES epicycle_brain)
