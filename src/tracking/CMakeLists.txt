target_sources(epicycle_brain PRIVATE
  barrage.cpp duel.cpp escape.cpp history.cpp launch.cpp plausible.cpp shadow.cpp shot_detector.cpp
  track.cpp tracker.cpp)
