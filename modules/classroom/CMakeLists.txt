# The teacher's tools. This library is not installed either, and no student builds it.
add_library(classroom STATIC groups/Classroom.cpp)
target_link_libraries(classroom PUBLIC course)
gridgames_use_warnings(classroom)
