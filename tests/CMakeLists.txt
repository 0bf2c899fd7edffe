option(GRIDGAMES_GROUP_TESTS "Compile the tests in groups: quicker once, slower after an edit" OFF)
include(GetGoogleTest.cmake)
add_subdirectory(apps/workshop)
add_subdirectory(classroom/teacher)
add_subdirectory(course)
add_subdirectory(examples)

add_executable(unit_tests
    apps/CitationTest.cpp
    apps/HomeworkTest.cpp
    apps/SeededHomework.cpp
    apps/workshop/SeededWorkshop.cpp
    apps/workshop/WorkshopTest.cpp
    classroom/ArgumentsTest.cpp
    course/assignment8/ScreenTest.cpp
    classroom/DownloadTest.cpp
    classroom/CsvTableTest.cpp
    course/compile/ExplainLogTest.cpp
    course/compile/FunctionListTest.cpp
    course/project/ProjectTest.cpp
    course/homework3/OutputTest.cpp
    course/judge/ScorecardTest.cpp
    course/judge/ReportTest.cpp
    course/judge/RubricTest.cpp
    course/judge/ShownNumbersTest.cpp
    course/judge/TranscriptTest.cpp
    course/system/RunTest.cpp
    compatibility/PondGameTest.cpp
    compatibility/VariantTest.cpp
    console/BoardOptionTest.cpp
    console/LauncherTest.cpp
    console/OptionsTest.cpp
    console/SmallestGameTest.cpp
    console/control/ControllerTest.cpp
    console/control/SaverTest.cpp
    console/dialogue/DialogueTest.cpp
    console/dialogue/LineReaderTest.cpp
    console/live/AccidentsTest.cpp
    console/live/FrameTest.cpp
    console/live/LivePlayTest.cpp
    console/live/PictureTest.cpp
    console/live/PuzzleAidsTest.cpp
    console/menu/LobbyTest.cpp
    console/platform/EscapeCodesTest.cpp
    console/platform/KeyDecoderTest.cpp
    console/session/ResultsTest.cpp
    console/session/SessionTest.cpp
    console/simulate/StatisticsTest.cpp
    core/GameTest.cpp
    core/MatchTest.cpp
    core/RandomTest.cpp
    core/RecordTest.cpp
    core/TextFileTest.cpp
    core/internal/GridFileTest.cpp
    core/internal/OddsTest.cpp
    core/internal/TextTest.cpp
    core/internal/system/FileNamesTest.cpp
    core/internal/system/FilesTest.cpp
    examples/SeededWholeGames.cpp
    examples/WholeGamesTest.cpp
    flashlight/BoardTest.cpp
    flashlight/FlashlightAdvisorTest.cpp
    flashlight/FlashlightGameTest.cpp
    flashlight/PlayerTest.cpp
    flashlight/RefereeTest.cpp
    flashlight/SettingsTest.cpp
    flashlight/SquareTest.cpp
    lava/LavaAdvisorTest.cpp
    lava/LavaBoardTest.cpp
    lava/LavaGameTest.cpp
    lava/LavaRefereeTest.cpp
    lava/internal/LavaPlanTest.cpp
    support/Helpers.cpp
    support/SeededProgram.cpp)
if(WIN32)
    message(STATUS "The pseudo-terminal tests need POSIX, so this build leaves them out")
    target_sources(unit_tests PRIVATE apps/WindowsFilesTest.cpp
                                      console/platform/KeyEventsWindowsTest.cpp)
else()
    target_sources(unit_tests PRIVATE apps/PosixFilesTest.cpp apps/StateFolderTest.cpp apps/TerminalTest.cpp
                                      support/PseudoTerminal.cpp edited/EditedTest.cpp)
    add_subdirectory(edited)
    add_dependencies(unit_tests edited_hunt)
    target_compile_definitions(unit_tests PRIVATE EDITED_HUNT="$<TARGET_FILE:edited_hunt>")
endif()
target_include_directories(unit_tests PRIVATE . ../apps)
target_link_libraries(unit_tests PRIVATE gridgames::lava gridgames::flashlight gridgames::console
                                         classroom workshop_solution GTest::gmock_main)
target_compile_definitions(unit_tests PRIVATE
    ESCAPE_LAVA="$<TARGET_FILE:escape_lava>" FLASHLIGHT_HUNT="$<TARGET_FILE:flashlight_hunt>"
    MISBEHAVE="$<TARGET_FILE:misbehave>")
target_precompile_headers(unit_tests PRIVATE <gmock/gmock.h>)
if(GRIDGAMES_GROUP_TESTS)
    set_target_properties(unit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
    set_source_files_properties(apps/SeededHomework.cpp apps/workshop/SeededWorkshop.cpp
                                examples/SeededWholeGames.cpp
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # They define macros.
endif()
add_dependencies(unit_tests escape_lava flashlight_hunt check_homework run_checks misbehave)
gridgames_use_warnings(unit_tests)

include(GoogleTest)
gtest_discover_tests(unit_tests WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DISCOVERY_TIMEOUT 120)

# Every folder under transcripts/GAME/ is a test of the real program.
string(REPLACE "[" "[[]" glob "${CMAKE_CURRENT_SOURCE_DIR}")  # A bracket in a folder's name is no wildcard.
file(GLOB cases RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/transcripts CONFIGURE_DEPENDS
     "${glob}/transcripts/*/*/expected.txt")
list(TRANSFORM cases REPLACE "/expected.txt$" "")
if(NOT cases)
    message(FATAL_ERROR "Found no transcripts under ${CMAKE_CURRENT_SOURCE_DIR}/transcripts")
endif()
foreach(case IN LISTS cases)
    get_filename_component(game ${case} DIRECTORY)
    add_test(NAME ${case} COMMAND ${CMAKE_COMMAND} -DCASE=${case} -DPROGRAM=$<TARGET_FILE:${game}>
             -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/project/RunTranscript.cmake)
endforeach()

foreach(check CodeBlocksListsEverySource CodeBlocksPacksEveryObject FoldersAreLayers
              RequirementsNameRealTests)
    add_test(NAME Project.${check}
             COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/project/${check}.cmake)
endforeach()
