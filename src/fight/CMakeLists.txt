epicycle_library(fighting SOURCES fight.cpp
  PRIVATE epicycle_protocol epicycle_simulator epicycle_sparring fmt::fmt)
target_compile_options(epicycle_fighting PRIVATE ${EPICYCLE_WARM_CODE})
