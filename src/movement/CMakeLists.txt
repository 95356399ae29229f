epicycle_library(movement SOURCES orbit.cpp patrol.cpp steering.cpp PUBLIC epicycle_tracking)
