target_sources(epicycle_brain PRIVATE radio.cpp update.cpp squad.cpp volley.cpp)
