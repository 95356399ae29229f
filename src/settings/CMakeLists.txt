epicycle_library(settings SOURCES advanced.cpp everyday.cpp table.cpp)
target_compile_options(epicycle_settings PRIVATE ${EPICYCLE_COLD_CODE})
