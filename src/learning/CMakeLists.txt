target_sources(epicycle_brain PRIVATE density.cpp fitted.cpp memory.cpp mixture.cpp)
