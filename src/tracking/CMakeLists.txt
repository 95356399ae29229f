target_sources(epicycle_brain PRIVATE
  wave_log.cpp duel.cpp escape.cpp history.cpp launch.cpp plausible.cpp shadow.cpp shot_detector.cpp
  track.cpp tracker.cpp)
