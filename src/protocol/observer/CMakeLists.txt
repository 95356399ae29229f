epicycle_library(observer SOURCES observer.cpp PUBLIC epicycle_protocol)
