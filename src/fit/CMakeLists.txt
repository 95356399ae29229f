epicycle_library(fit SOURCES descent.cpp loss.cpp training_set.cpp source_text.cpp opponents.cpp
  PUBLIC epicycle_brain
  PRIVATE epicycle_remote epicycle_simulator epicycle_sparring fmt::fmt)

add_executable(epicycle-fit main.cpp)
target_link_libraries(epicycle-fit PRIVATE epicycle_fit fmt::fmt Threads::Threads)
