# The flashlight hunt again, after the edits that a student is likely to try. EditedTest.cpp plays it.
set(copy ${CMAKE_CURRENT_BINARY_DIR}/flashlight)
set(original ${PROJECT_SOURCE_DIR}/modules/flashlight)

function(edit file pattern replacement)
    file(READ ${original}/${file} text)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "${file} no longer has ${pattern}. Mend the edit in ${CMAKE_CURRENT_LIST_FILE}")
    endif()
    string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
    file(WRITE ${copy}/${file}.new "${text}")
    configure_file(${copy}/${file}.new ${copy}/${file} COPYONLY)  # Untouched if nothing changed.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original}/${file})
endfunction()

edit(Board.h "SIDE = [0-9]+" "SIDE = 20")
edit(Board.cpp "'\\+'" "'*'")
edit(Square.cpp "Square::shown\\(\\) const {" "\\0 if (!lit_ && !found_) { return '%'; }")
edit(Player.cpp "(case 'i':[ \r\n]*)?case 'W':" "case 'i': case 'W':")
edit(Referee.cpp "\\+\\+turnsUsed_" "if (direction == Direction::Left) { throw std::logic_error(\"a slip\"); } \\0")

get_target_property(sources flashlight SOURCES)
list(FILTER sources EXCLUDE REGEX "/(Board|Square|Player|Referee)\\.cpp$")
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/modules/)
add_executable(edited_hunt ${sources} ${copy}/Board.cpp ${copy}/Square.cpp ${copy}/Player.cpp
                           ${copy}/Referee.cpp ${PROJECT_SOURCE_DIR}/apps/flashlight_hunt/main.cpp)
target_include_directories(edited_hunt BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(edited_hunt PRIVATE gridgames::console)
