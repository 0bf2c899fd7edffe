# The workshop has no CMake of its own. Here its solution is played against flashlight_hunt, and
# goes through its checks with whichever compiler and sanitizers this build uses.
set(workshop ${PROJECT_SOURCE_DIR}/apps/workshop/assignment8)

set(solution Board.cpp Player.cpp Referee.cpp Settings.cpp Square.cpp)
list(TRANSFORM solution PREPEND ${workshop}/solution/)
add_library(workshop_solution STATIC ${solution})
target_include_directories(workshop_solution PRIVATE ${workshop})

set(checks Check.cpp Console.cpp Guard.cpp Model.cpp Placement.cpp Report.cpp RunChecks.cpp
           Task1.cpp Task2.cpp Task3.cpp)
list(TRANSFORM checks PREPEND ${PROJECT_SOURCE_DIR}/modules/course/assignment8/steps/)
add_executable(workshop_checks ${checks})
target_link_libraries(workshop_checks PRIVATE workshop_solution)
target_include_directories(workshop_checks PRIVATE ${workshop})

foreach(target workshop_solution workshop_checks)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 11)
    gridgames_use_warnings(${target})
endforeach()

add_test(NAME Workshop.TheSolutionPassesItsChecks COMMAND workshop_checks)
add_test(NAME Workshop.CodeBlocksListsEverySource
         COMMAND ${CMAKE_COMMAND} -DPROJECT=${workshop}/Workshop.cbp
                 -P ${PROJECT_SOURCE_DIR}/tests/project/CodeBlocksListsEverySource.cmake)
