epicycle_library(client
  SOURCES
    client.cpp connection.cpp console.cpp environment.cpp game_log.cpp session.cpp transport.cpp
    url.cpp
  PRIVATE epicycle_protocol Boost::headers OpenSSL::SSL spdlog::spdlog Threads::Threads)
