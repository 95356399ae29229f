epicycle_library(simulator
  SOURCES
    battle.cpp gun_judge.cpp gun_table.cpp score.cpp
    sim/bullets.cpp sim/collisions.cpp sim/driving.cpp sim/guns.cpp sim/placement.cpp
    sim/scans.cpp sim/scoring.cpp sim/simulator.cpp
  PUBLIC epicycle_game
  PRIVATE Boost::headers)

add_subdirectory(sparring)

# epicycle::fight needs no more than those two.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(remote)

# The one part that knows every kind of bot. The folders that add to it lean on the same heavy
# headers, which are then compiled once.
epicycle_library(arena
  SOURCES
    bench.cpp contender.cpp epicycle_factory.cpp line_up.cpp narrator.cpp recording.cpp
    remote/official_battle.cpp
    ../protocol/observer/decode.cpp ../protocol/observer/observer.cpp
    tournament/archive.cpp tournament/fingerprint.cpp tournament/league.cpp tournament/organiser.cpp tournament/questions.cpp
    tournament/results_file.cpp tournament/statistics.cpp tournament/series.cpp
    tournament/descriptor_budget.cpp tournament/summary.cpp
  PUBLIC epicycle_protocol epicycle_remote epicycle_simulator epicycle_sparring ZLIB::ZLIB
  PRIVATE epicycle_brain epicycle_config epicycle_os Boost::headers fmt::fmt)
add_subdirectory(report)
target_compile_options(epicycle_arena PRIVATE ${EPICYCLE_WARM_CODE})
target_compile_definitions(epicycle_arena PUBLIC EPICYCLE_VERSION="${EPICYCLE_VERSION}")
