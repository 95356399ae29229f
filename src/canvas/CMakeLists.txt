epicycle_library(canvas SOURCES canvas.cpp PRIVATE epicycle_protocol fmt::fmt)
target_compile_options(epicycle_canvas PRIVATE ${EPICYCLE_WARM_CODE})
