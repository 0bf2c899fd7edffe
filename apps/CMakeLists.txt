function(gridgames_add_game name module)
    add_executable(${name} ${name}/main.cpp)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE gridgames::${module} gridgames::console)
    gridgames_use_warnings(${name})
    install(TARGETS ${name})
endfunction()

gridgames_add_game(escape_lava lava)
gridgames_add_game(flashlight_hunt flashlight)

# The course's tools are built only on request, and a submission comes without them.
function(gridgames_add_tool name source)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE classroom)
    gridgames_use_warnings(${name})
endfunction()

if(TARGET course)
    gridgames_add_tool(check_homework check_homework/main.cpp)
    gridgames_add_tool(run_checks run_checks/CheckAssignment8.cpp)
    add_subdirectory(handin)
endif()
