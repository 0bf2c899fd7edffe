# A sanitizer would need more memory than a student's program may have, and would catch its crash.
add_executable(misbehave system/Misbehave.cpp)
gridgames_use_warnings(misbehave)
if(NOT MSVC)
    target_compile_options(misbehave PRIVATE -fno-sanitize=all)
    target_link_options(misbehave PRIVATE -fno-sanitize=all)
endif()

# The real checker marks each right program, and the starter, which must not pass with them.
if(MSVC OR APPLE OR CMAKE_CROSSCOMPILING)
    message(STATUS "A whole mark needs GCC's tools on this computer, so this build tests no marks")
    return()
endif()

add_executable(compiler_tests compile/ExplanationTest.cpp compile/CacheTest.cpp judge/GameRunnerTest.cpp
               pack/ProjectCopyTest.cpp)
target_link_libraries(compiler_tests PRIVATE course GTest::gmock_main)
target_compile_definitions(compiler_tests PRIVATE COMPILER="${CMAKE_CXX_COMPILER}")
gridgames_use_warnings(compiler_tests)
include(GoogleTest)
gtest_discover_tests(compiler_tests DISCOVERY_TIMEOUT 120)

function(expect_mark name mark assignment path)
    add_test(NAME Marks.${name}
             COMMAND check_homework --compiler ${CMAKE_CXX_COMPILER} --assignment ${assignment} ${path})
    set_tests_properties(Marks.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${mark}")
endfunction()

set(workshop ${PROJECT_SOURCE_DIR}/apps/workshop)
expect_mark(Homework3Starter "of 55 checks passed. Mark: 6.6 of 40" homework3 ${workshop}/homework3/euidHW3.cpp)
# The last of these prints no count of the guesses, so one check does not apply.
set(programs chatty colourful lines)
set(counts 55 55 54)
foreach(index RANGE 2)
    list(GET programs ${index} program)
    list(GET counts ${index} count)
    expect_mark(${program} "${count} of ${count} checks passed. Mark: 40 of 40" homework3
                ${CMAKE_CURRENT_SOURCE_DIR}/homework3/programs/${program}.cpp)
endforeach()
file(COPY ${workshop}/assignment8/ DESTINATION solved PATTERN build EXCLUDE)
foreach(class Board Player Referee Settings Square)
    configure_file(${workshop}/assignment8/solution/${class}.cpp solved/ COPYONLY)
endforeach()
expect_mark(WorkshopSolution "24 of 24 checks passed. Mark: 90 of 100" assignment8
            ${CMAKE_CURRENT_BINARY_DIR}/solved/Workshop.cbp)
add_test(NAME Workshop.TheSolutionPassesItsChecks COMMAND run_checks --compiler ${CMAKE_CXX_COMPILER}
         WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/solved)
foreach(design boxes brackets conio plain plus zeros)
    expect_mark(${design} "24 of 24 checks passed. Mark: 90 of 100" assignment8
                ${CMAKE_CURRENT_SOURCE_DIR}/assignment8/designs/${design})
endforeach()
