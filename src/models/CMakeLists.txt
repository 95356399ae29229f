target_sources(epicycle_brain PRIVATE fitted.cpp table.cpp)
