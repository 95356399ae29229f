epicycle_library(client
  SOURCES connection.cpp console.cpp environment.cpp game_log.cpp session.cpp url.cpp
  PRIVATE epicycle_protocol Boost::headers spdlog::spdlog Threads::Threads)
