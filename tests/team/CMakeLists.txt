epicycle_test(team SOURCES radio_test.cpp recipients_test.cpp squad_test.cpp volley_test.cpp LIBRARIES epicycle_brain)
