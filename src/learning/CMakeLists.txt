target_sources(epicycle_brain PRIVATE density.cpp fitted.cpp knn.cpp mixture.cpp)
