epicycle_library(game SOURCES energy_ledger.cpp rules.cpp)
