epicycle_library(tracking
  SOURCES barrage.cpp duel.cpp escape.cpp history.cpp launch.cpp plausible.cpp shadow.cpp shot_detector.cpp track.cpp
          tracker.cpp
  PUBLIC epicycle_game)
