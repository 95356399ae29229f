target_sources(epicycle_brain PRIVATE kin.cpp radio.cpp update.cpp squad.cpp volley.cpp)
