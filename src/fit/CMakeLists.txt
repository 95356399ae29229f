epicycle_library(fit SOURCES descent.cpp loss.cpp opponents.cpp source_text.cpp training_set.cpp
  PUBLIC epicycle_brain
  PRIVATE epicycle_remote epicycle_simulator epicycle_sparring fmt::fmt)

add_executable(epicycle-fit main.cpp)
target_link_libraries(epicycle-fit PRIVATE epicycle_fit epicycle_os fmt::fmt Threads::Threads)
