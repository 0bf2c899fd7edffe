function(gridgames_add_game name module)
    add_executable(${name} ${name}/main.cpp)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE gridgames::${module} gridgames::console)
    gridgames_use_warnings(${name})
    install(TARGETS ${name})
endfunction()

gridgames_add_game(escape_lava lava)
gridgames_add_game(flashlight_hunt flashlight)

# A submission or a hand-out may come without these.
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/handin")
    add_subdirectory(handin)
endif()
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/check_homework")
    add_subdirectory(check_homework EXCLUDE_FROM_ALL)
endif()
