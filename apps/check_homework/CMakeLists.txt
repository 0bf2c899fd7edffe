# The library is defined here, beside its one program, since it is not installed and no
# submission has it.
add_library(course STATIC ../../modules/course/Group.cpp)
target_link_libraries(course PUBLIC gridgames::core)
gridgames_use_warnings(course)

add_executable(check_homework main.cpp)
target_link_libraries(check_homework PRIVATE course)
gridgames_use_warnings(check_homework)
