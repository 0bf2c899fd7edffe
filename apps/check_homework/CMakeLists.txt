# The library is defined here, beside its one program, since it is not installed and no
# submission has it.
add_library(checker STATIC ../../modules/course/Group.cpp)
target_link_libraries(checker PUBLIC gridgames::core)
gridgames_use_warnings(checker)

add_executable(check_homework main.cpp)
target_link_libraries(check_homework PRIVATE checker)
gridgames_use_warnings(check_homework)
