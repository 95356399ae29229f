# find_package(epicycle) reads this. It gives the targets epicycle::bot_api and epicycle::fight,
# and the calls epicycle_add_bot and epicycle_add_team.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(OpenSSL)
find_dependency(spdlog)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/epicycle-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AddBot.cmake")
