epicycle_library(shield SOURCES habits.cpp parry.cpp shield.cpp PUBLIC epicycle_tracking)
