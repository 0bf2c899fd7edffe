# Fails if Assg8.cbp and the files under modules/ and apps/ disagree.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(READ "${root}/Assg8.cbp" project)
string(REPLACE "[" "[[]" glob "${root}")  # A bracket in a folder's name is no wildcard.
file(GLOB_RECURSE sources RELATIVE "${root}"
    "${glob}/modules/*.cpp" "${glob}/modules/*.h" "${glob}/apps/*.cpp" "${glob}/apps/*.h")
if(NOT sources)
    message(FATAL_ERROR "Found no source files under ${root}")
endif()

string(REGEX MATCHALL "<Unit filename=\"[^\"]+\"" units "${project}")
foreach(unit IN LISTS units)
    string(REGEX REPLACE ".*\"(.+)\"" "\\1" file "${unit}")
    if(NOT EXISTS "${root}/${file}")
        message(SEND_ERROR "Assg8.cbp lists ${file}, which is gone")
    endif()
endforeach()

foreach(file IN LISTS sources)
    string(FIND "${project}" "<Unit filename=\"${file}\"" position)
    if(position EQUAL -1)
        message(SEND_ERROR "${file} is missing from Assg8.cbp (Project > Add files...)")
    endif()
endforeach()
