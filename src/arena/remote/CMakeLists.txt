epicycle_library(remote
  SOURCES
    boot.cpp directory.cpp guest.cpp lockstep.cpp official_battle.cpp official_server.cpp
    process.cpp socket.cpp
  PRIVATE epicycle_protocol epicycle_simulator Boost::headers fmt::fmt Threads::Threads)
