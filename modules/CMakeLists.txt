# One static library a folder. Its public headers are the ones that are installed and promised.
# A file in groups/ stands for all the files that it includes.
function(gridgames_add_module name)
    cmake_parse_arguments(MODULE "" "" "SOURCES;PUBLIC_HEADERS;USES" ${ARGN})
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
    SOURCES groups/Core.cpp
    PUBLIC_HEADERS Cell.h Errors.h Game.h GameInfo.h GameState.h Match.h Mode.h Position.h
                   Random.h Record.h Setup.h TextFile.h)

gridgames_add_module(lava
    SOURCES lava/LavaBoard.cpp lava/LavaReferee.cpp groups/Lava.cpp
    PUBLIC_HEADERS Banner.h LavaAdvisor.h LavaBoard.h LavaGame.h LavaKnowledge.h LavaReferee.h
    USES core)

gridgames_add_module(flashlight
    SOURCES flashlight/Board.cpp flashlight/Direction.cpp flashlight/Player.cpp
            flashlight/Referee.cpp flashlight/Settings.cpp flashlight/Square.cpp
            groups/Flashlight.cpp
    PUBLIC_HEADERS Board.h Direction.h FlashlightAdvisor.h FlashlightGame.h FlashlightKnowledge.h
                   Player.h Referee.h Settings.h Square.h
    USES core)

gridgames_optimize(lava)
gridgames_optimize(flashlight)

gridgames_add_module(console
    SOURCES groups/ConsoleBase.cpp groups/ConsoleProgram.cpp groups/ConsoleScreens.cpp
    PUBLIC_HEADERS Program.h
    USES core)

# A submission comes without these.
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/course")
    add_subdirectory(course EXCLUDE_FROM_ALL)
    add_subdirectory(classroom EXCLUDE_FROM_ALL)
endif()

# What find_package(gridgames) looks for.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridgames)
write_basic_package_version_file(gridgamesConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT gridgames NAMESPACE gridgames:: FILE gridgamesConfig.cmake
        DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridgamesConfigVersion.cmake DESTINATION ${package_folder})
