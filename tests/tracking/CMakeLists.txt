epicycle_test(tracking SOURCES shot_detector_test.cpp tracker_test.cpp wave_test.cpp
  LIBRARIES epicycle_brain)
