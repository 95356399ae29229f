epicycle_library(simulator
  SOURCES
    battle.cpp score.cpp
    sim/bullets.cpp sim/collisions.cpp sim/driving.cpp sim/guns.cpp sim/placement.cpp
    sim/scans.cpp sim/scoring.cpp sim/simulator.cpp
  PUBLIC epicycle_game
  PRIVATE Boost::headers)

add_subdirectory(remote)
add_subdirectory(report)
add_subdirectory(sparring)
add_subdirectory(study)
add_subdirectory(${PROJECT_SOURCE_DIR}/src/protocol/observer observer)

epicycle_library(recording SOURCES narrator.cpp recording.cpp
  PUBLIC epicycle_observer epicycle_simulator ZLIB::ZLIB)

# The one part that knows every kind of bot.
epicycle_library(arena SOURCES bench.cpp contender.cpp epicycle_factory.cpp
  PUBLIC epicycle_remote epicycle_simulator epicycle_sparring
  PRIVATE epicycle_brain epicycle_config fmt::fmt)
target_compile_definitions(epicycle_arena PUBLIC EPICYCLE_VERSION="${EPICYCLE_VERSION}")
