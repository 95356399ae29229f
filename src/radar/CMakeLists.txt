target_sources(epicycle_brain PRIVATE radar.cpp)
