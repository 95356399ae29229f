epicycle_library(settings SOURCES settings_table.cpp)
