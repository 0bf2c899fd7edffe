# One static library a folder. Its public headers are the ones that are installed and promised.
function(gridgames_add_module name)
    cmake_parse_arguments(MODULE "" "" "SOURCES;PUBLIC_HEADERS;USES" ${ARGN})
    list(TRANSFORM MODULE_SOURCES PREPEND ${name}/)
    list(TRANSFORM MODULE_PUBLIC_HEADERS PREPEND ${name}/)

    add_library(${name} STATIC ${MODULE_SOURCES})
    add_library(gridgames::${name} ALIAS ${name})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME gridgames_${name})
    target_compile_features(${name} PUBLIC cxx_std_17)
    target_link_libraries(${name} PUBLIC ${MODULE_USES})
    target_include_directories(${name} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gridgames>)
    gridgames_use_warnings(${name})

    install(TARGETS ${name} EXPORT gridgames)
    install(FILES ${MODULE_PUBLIC_HEADERS} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gridgames/${name})
endfunction()

gridgames_add_module(core
    SOURCES Game.cpp Match.cpp Random.cpp Record.cpp Setup.cpp TextFile.cpp
            internal/GridFile.cpp internal/GridLine.cpp internal/Odds.cpp internal/Sheet.cpp
            internal/Text.cpp internal/Unicode.cpp
    PUBLIC_HEADERS Cell.h Errors.h Game.h GameInfo.h GameState.h Match.h Mode.h Position.h
                   Random.h Record.h Setup.h TextFile.h)

gridgames_add_module(lava
    SOURCES Banner.cpp LavaAdvisor.cpp LavaBoard.cpp LavaGame.cpp LavaKnowledge.cpp LavaReferee.cpp
            internal/LavaFile.cpp internal/LavaMarks.cpp internal/LavaMoves.cpp
            internal/LavaPlan.cpp internal/LavaReview.cpp internal/LavaView.cpp
            internal/LavaWords.cpp
    PUBLIC_HEADERS Banner.h LavaAdvisor.h LavaBoard.h LavaGame.h LavaKnowledge.h LavaReferee.h
    USES core)

gridgames_add_module(flashlight
    SOURCES Board.cpp Direction.cpp FlashlightAdvisor.cpp FlashlightGame.cpp FlashlightKnowledge.cpp
            Player.cpp Referee.cpp Settings.cpp Square.cpp
            internal/BoardFile.cpp internal/FlashlightMarks.cpp internal/FlashlightMoves.cpp
            internal/FlashlightView.cpp internal/FlashlightWords.cpp internal/Par.cpp
            internal/PastedAnswer.cpp internal/Suspects.cpp
    PUBLIC_HEADERS Board.h Direction.h FlashlightAdvisor.h FlashlightGame.h FlashlightKnowledge.h
                   Player.h Referee.h Settings.h Square.h
    USES core)

gridgames_add_module(console
    SOURCES Launcher.cpp Options.cpp Program.cpp
            control/Controller.cpp control/FileNames.cpp control/Files.cpp control/Saver.cpp
            control/Seeds.cpp
            dialogue/Dialogue.cpp dialogue/LineReader.cpp
            live/Footer.cpp live/Frame.cpp live/Legend.cpp live/LivePlay.cpp live/Picture.cpp
            live/Screen.cpp live/TextAdapter.cpp live/Typing.cpp
            menu/Lobby.cpp menu/Menu.cpp menu/Pages.cpp
            platform/Console.cpp platform/EscapeCodes.cpp platform/KeyDecoder.cpp
            platform/KeyEventsWindows.cpp platform/SystemPosix.cpp platform/SystemWindows.cpp
            platform/TerminalPosix.cpp platform/TerminalWindows.cpp
            session/Day.cpp session/KeptGame.cpp session/Results.cpp session/Scorebook.cpp
            session/Session.cpp session/StateFile.cpp
            simulate/Simulation.cpp simulate/Statistics.cpp
    PUBLIC_HEADERS Program.h
    USES core)

# What find_package(gridgames) looks for.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridgames)
write_basic_package_version_file(gridgamesConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT gridgames NAMESPACE gridgames:: FILE gridgamesConfig.cmake
        DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridgamesConfigVersion.cmake DESTINATION ${package_folder})
