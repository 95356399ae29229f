# The arena. cmake/Library.cmake packs its first three parts into epicycle::fight, with which other
# authors test their bots.

epicycle_library(simulator FOLDERS simulator PUBLIC epicycle_game PRIVATE Boost::headers)
epicycle_library(sparring FOLDERS sparring PUBLIC epicycle_game)
epicycle_library(fighting FOLDERS fight QUICK warm
  PRIVATE epicycle_protocol epicycle_simulator epicycle_sparring fmt::fmt)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

epicycle_library(hosting FOLDERS hosting SOURCES ../api/os/process.cpp QUICK cold
  PRIVATE epicycle_net epicycle_protocol epicycle_simulator fmt::fmt)

# These folders include the same heavy headers, which one target reads only once.
epicycle_library(arena FOLDERS recording report tournament QUICK warm
  PUBLIC epicycle_hosting epicycle_protocol epicycle_simulator epicycle_sparring ZLIB::ZLIB
  PRIVATE epicycle_bot epicycle_config epicycle_os Boost::headers fmt::fmt)
target_compile_definitions(epicycle_arena PUBLIC EPICYCLE_VERSION="${EPICYCLE_VERSION}")
include(${PROJECT_SOURCE_DIR}/cmake/ReportPage.cmake)

epicycle_program(epicycle-arena FOLDERS commands commands/league_page QUICK cold
  PRIVATE epicycle_arena epicycle_os Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
include(${PROJECT_SOURCE_DIR}/cmake/LeaguePage.cmake)
epicycle_build_before_install(epicycle-arena arena)
install(TARGETS epicycle-arena COMPONENT arena)
