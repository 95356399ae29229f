epicycle_library(sketch SOURCES sketch.cpp PUBLIC epicycle_movement PRIVATE fmt::fmt)
