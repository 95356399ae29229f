epicycle_test(canvas SOURCES canvas_test.cpp LIBRARIES epicycle_canvas)
