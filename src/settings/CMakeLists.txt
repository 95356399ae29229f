epicycle_library(settings SOURCES table.cpp)
