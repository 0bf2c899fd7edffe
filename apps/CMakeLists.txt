function(gridgames_add_game name module)
    add_executable(${name} ${name}/main.cpp)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE gridgames::${module} gridgames::console)
    gridgames_use_warnings(${name})
    install(TARGETS ${name})
endfunction()

gridgames_add_game(escape_lava lava)
gridgames_add_game(flashlight_hunt flashlight)

add_executable(fill_in EXCLUDE_FROM_ALL handin/FillIn.cpp)
target_include_directories(fill_in PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fill_in PRIVATE gridgames::core)
gridgames_use_warnings(fill_in)

add_custom_target(handin
    COMMAND ${CMAKE_COMMAND} -DFILL_IN=$<TARGET_FILE:fill_in> -DBUILD_FOLDER=${PROJECT_BINARY_DIR}
            -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -P ${CMAKE_CURRENT_SOURCE_DIR}/handin/Handin.cmake
    DEPENDS fill_in
    VERBATIM)
