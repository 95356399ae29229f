epicycle_library(remote
  SOURCES
    ${PROJECT_SOURCE_DIR}/src/os/process.cpp
    boot.cpp console.cpp directory.cpp guest.cpp launcher.cpp lockstep.cpp official_server.cpp
    pace.cpp socket.cpp
  PRIVATE epicycle_net epicycle_protocol epicycle_simulator fmt::fmt)
target_compile_options(epicycle_remote PRIVATE ${EPICYCLE_COLD_CODE})
