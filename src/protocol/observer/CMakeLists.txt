epicycle_library(observer SOURCES decode.cpp observer.cpp PUBLIC epicycle_protocol)
