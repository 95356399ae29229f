epicycle_library(client
  SOURCES
    client.cpp connection.cpp console.cpp environment.cpp game_log.cpp program.cpp round_notices.cpp
    session.cpp url.cpp
  PRIVATE epicycle_net epicycle_protocol Boost::headers spdlog::spdlog)
target_compile_options(epicycle_client PRIVATE ${EPICYCLE_WARM_CODE})
