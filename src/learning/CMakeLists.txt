target_sources(epicycle_brain PRIVATE density.cpp knn.cpp metric.cpp mixture.cpp model_set.cpp)
