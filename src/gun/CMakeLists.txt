epicycle_library(gun SOURCES circular_gun.cpp power.cpp textbook_gun.cpp PUBLIC epicycle_tracking)
