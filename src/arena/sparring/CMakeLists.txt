# Opponents that share only the physics with Epicycle, so that its mistakes are not theirs too.
epicycle_library(sparring
  SOURCES
    aims.cpp learners.cpp learning_parts.cpp minimum_risk.cpp movers.cpp profile.cpp recipe.cpp
    roster.cpp senses.cpp shield.cpp steering.cpp surfer.cpp threats.cpp wave.cpp wave_aim.cpp
  PUBLIC epicycle_game)
