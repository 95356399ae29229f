epicycle_test(team SOURCES kin_test.cpp radio_test.cpp squad_test.cpp volley_test.cpp LIBRARIES epicycle_brain)
