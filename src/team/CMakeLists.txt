target_sources(epicycle_brain PRIVATE radio.cpp recipients.cpp update.cpp squad.cpp volley.cpp)
