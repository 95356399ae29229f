target_sources(epicycle_brain PRIVATE habits.cpp parry.cpp shield.cpp)
