epicycle_library(team SOURCES radio.cpp report.cpp squad.cpp volley.cpp PUBLIC epicycle_tracking)
