# What find_package(epicycle) reads. It gives the target epicycle::bot_api.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(OpenSSL)
find_dependency(spdlog)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/epicycle-targets.cmake")
