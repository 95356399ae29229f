cmake_minimum_required(VERSION 3.22)
project(Stalker LANGUAGES CXX)

find_package(epicycle REQUIRED)

add_executable(Stalker main.cpp)
target_link_libraries(Stalker PRIVATE epicycle::bot_api)

# A bot directory holds the program and its manifest, both named after it.
set_target_properties(Stalker PROPERTIES RUNTIME_OUTPUT_DIRECTORY bots/Stalker)
configure_file(Stalker.json bots/Stalker/Stalker.json COPYONLY)
