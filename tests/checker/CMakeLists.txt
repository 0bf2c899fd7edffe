# A sanitizer would need more memory than a student's program may have, and would catch its crash.
add_executable(bad_student run/Misbehave.cpp)
gridgames_use_warnings(bad_student)
if(NOT MSVC)
    target_compile_options(bad_student PRIVATE -fno-sanitize=all)
    target_link_options(bad_student PRIVATE -fno-sanitize=all)
endif()

# These have a program of their own, since check_homework's classes have the same names.
add_executable(checker_tests ../support/Helpers.cpp
    ArgumentsTest.cpp
    assignment8/ScreenTest.cpp
    classroom/DownloadTest.cpp
    classroom/TableTest.cpp
    compile/DiagnosticsTest.cpp
    compile/OutlineTest.cpp
    compile/ProjectTest.cpp
    homework3/OutputTest.cpp
    judge/ExaminationTest.cpp
    judge/ReportTest.cpp
    judge/RubricTest.cpp
    run/RunTest.cpp)
target_include_directories(checker_tests PRIVATE .. ../../apps)
target_link_libraries(checker_tests PRIVATE checker_module gridgames::lava gridgames::flashlight
                                            gridgames::console GTest::gmock_main)
target_compile_definitions(checker_tests PRIVATE
    ESCAPE_LAVA="$<TARGET_FILE:escape_lava>" FLASHLIGHT_HUNT="$<TARGET_FILE:flashlight_hunt>"
    MISBEHAVE="$<TARGET_FILE:bad_student>")
add_dependencies(checker_tests bad_student)
gridgames_use_warnings(checker_tests)
add_test(NAME Checker.Library COMMAND checker_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
