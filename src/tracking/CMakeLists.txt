target_sources(epicycle_brain PRIVATE
  crossfire.cpp duel.cpp enemy.cpp escape.cpp history.cpp launch.cpp melee_watch.cpp plausible.cpp shadow.cpp
  shot_detector.cpp target.cpp track.cpp tracker.cpp wave_log.cpp)
