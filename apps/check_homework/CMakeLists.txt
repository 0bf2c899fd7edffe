# All but main is a library, so that the tests can link it too.
add_library(checker STATIC
    Arguments.cpp
    checks/BoardChecks.cpp checks/Check.cpp checks/Examination.cpp checks/LavaChecks.cpp
    checks/MessageChecks.cpp checks/OpeningChecks.cpp checks/OutsideChecks.cpp
    checks/RockAndExitChecks.cpp
    play/Dialect.cpp play/Finding.cpp play/Played.cpp play/Scenario.cpp play/Survey.cpp
    play/Typist.cpp
    read/Diagnostics.cpp read/Line.cpp read/Output.cpp
    report/ClassReport.cpp report/Report.cpp
    run/Build.cpp run/Conversation.cpp run/Folders.cpp run/FoldersPosix.cpp run/FoldersWindows.cpp
    run/Harness.cpp run/ProcessPosix.cpp run/ProcessWindows.cpp run/Run.cpp)
target_include_directories(checker PUBLIC ..)
target_link_libraries(checker PUBLIC gridgames::lava gridgames::console)
gridgames_use_warnings(checker)

add_executable(check_homework main.cpp)
target_link_libraries(check_homework PRIVATE checker)
gridgames_use_warnings(check_homework)
