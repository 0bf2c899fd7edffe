# Somebody else's project, which uses an installed Grid Games. .ci/package builds it.
cmake_minimum_required(VERSION 3.16)
project(outside LANGUAGES CXX)

find_package(gridgames 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE gridgames::lava gridgames::flashlight)
