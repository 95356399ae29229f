# Only the fit needs NLopt, so all else builds without it.
find_package(NLopt QUIET)
if(NOT NLopt_FOUND)
  return()
endif()

epicycle_library(fit SOURCES battle_log.cpp fitter.cpp loss.cpp mix.cpp source_text.cpp
  PUBLIC epicycle_arena epicycle_brain
  PRIVATE fmt::fmt NLopt::nlopt)

add_executable(epicycle-fit main.cpp)
target_link_libraries(epicycle-fit PRIVATE epicycle_fit epicycle_os fmt::fmt Threads::Threads)
