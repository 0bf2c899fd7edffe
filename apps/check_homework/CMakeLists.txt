# All but main is a library, so that the tests can link it too.
add_library(checker STATIC Group.cpp)
target_include_directories(checker PUBLIC ..)
target_link_libraries(checker PUBLIC gridgames::lava gridgames::console)
gridgames_use_warnings(checker)

add_executable(check_homework main.cpp)
target_link_libraries(check_homework PRIVATE checker_module)
gridgames_use_warnings(check_homework)

# The library that check_homework uses.
add_library(checker_module STATIC ../../modules/checker/Group.cpp)
target_link_libraries(checker_module PUBLIC gridgames::core)
gridgames_use_warnings(checker_module)
