epicycle_test(tracking SOURCES crossfire_test.cpp features_test.cpp shot_detector_test.cpp
  tracker_test.cpp wave_log_test.cpp wave_test.cpp
  LIBRARIES epicycle_brain)
