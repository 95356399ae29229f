epicycle_library(learning SOURCES density.cpp fitted.cpp memory.cpp mixture.cpp
  PUBLIC epicycle_tracking)
