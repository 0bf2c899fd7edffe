# The student's tools. This library is not installed, is in no submission, and no game links it.
add_library(course STATIC groups/AllTools.cpp groups/Assignment8.cpp groups/Homework3.cpp)
target_link_libraries(course PUBLIC gridgames::core)
gridgames_use_warnings(course)
