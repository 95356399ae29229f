target_sources(epicycle_brain PRIVATE radio.cpp report.cpp squad.cpp volley.cpp)
