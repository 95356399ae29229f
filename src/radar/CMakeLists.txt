epicycle_library(radar SOURCES radar.cpp PUBLIC epicycle_tracking)
