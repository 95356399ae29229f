epicycle_library(study SOURCES questions.cpp statistics.cpp study.cpp
  PUBLIC epicycle_simulator
  PRIVATE Boost::headers Threads::Threads)
# The battles take the time, so this only makes the build faster.
target_compile_options(epicycle_study PRIVATE -O1)
