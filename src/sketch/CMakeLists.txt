target_sources(epicycle_brain PRIVATE sketch.cpp)
