# The workshop has no CMake of its own. Here its solution is played against flashlight_hunt.
set(workshop ${PROJECT_SOURCE_DIR}/apps/workshop/assignment8)

set(solution Board.cpp Player.cpp Referee.cpp Settings.cpp Square.cpp)
list(TRANSFORM solution PREPEND ${workshop}/solution/)
add_library(workshop_solution STATIC ${solution})
target_include_directories(workshop_solution PRIVATE ${workshop})

set_target_properties(workshop_solution PROPERTIES CXX_STANDARD 11)
gridgames_use_warnings(workshop_solution)

add_test(NAME Workshop.CodeBlocksListsEverySource
         COMMAND ${CMAKE_COMMAND} -DPROJECT=${workshop}/Workshop.cbp
                 -P ${PROJECT_SOURCE_DIR}/tests/project/CodeBlocksListsEverySource.cmake)
