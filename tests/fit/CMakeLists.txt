if(TARGET epicycle_fit)
  epicycle_test(fit SOURCES fit_test.cpp LIBRARIES epicycle_fit)
endif()
