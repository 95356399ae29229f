cmake_minimum_required(VERSION 3.22)
project(Patrol LANGUAGES CXX)

if(NOT TARGET epicycle::bot_api)
  find_package(epicycle REQUIRED)
endif()

epicycle_add_bot(Patrol main.cpp)
