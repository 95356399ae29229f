cmake_minimum_required(VERSION 3.22)
project(Escort LANGUAGES CXX)

if(NOT TARGET epicycle::bot_api)
  find_package(epicycle REQUIRED)
endif()

epicycle_add_bot(Leader leader.cpp)
epicycle_add_bot(Droid droid.cpp)
epicycle_add_team(Escort)
