target_sources(epicycle_brain PRIVATE aim_predictor.cpp parry.cpp policy.cpp shield.cpp)
