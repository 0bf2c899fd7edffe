# Fails if a Code::Blocks project and the files beside it disagree.
#
#   cmake [-DPROJECT=path/to/Other.cbp] -P tests/project/CodeBlocksListsEverySource.cmake
cmake_minimum_required(VERSION 3.16)

if(NOT PROJECT)
    set(PROJECT "${CMAKE_CURRENT_LIST_DIR}/../../Assg8.cbp")
endif()
get_filename_component(PROJECT "${PROJECT}" ABSOLUTE)
get_filename_component(root "${PROJECT}" DIRECTORY)
get_filename_component(name "${PROJECT}" NAME)
file(READ "${PROJECT}" project)
if(project MATCHES "show_notes=\"1\"")
    message(SEND_ERROR "${name} shows its notes on loading, so `codeblocks --build` would wait for "
            "a click for ever. Untick that under Project > Properties > Notes.")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ProjectFiles.cmake")
list_sources("${root}" sources)
if(EXISTS "${root}/modules")
    list(FILTER sources INCLUDE REGEX "^(modules|apps)/")
endif()
# These are programs of their own, which F9 in this project would not run.
list(FILTER sources EXCLUDE REGEX "^(apps/|modules/)?(check_homework|classroom|course|handin|run_checks|solution|tools|workshop)/")
if(NOT sources)
    message(FATAL_ERROR "Found no source files under ${root}")
endif()

string(REGEX MATCHALL "<Unit filename=\"[^\"]+\"" units "${project}")
foreach(unit IN LISTS units)
    string(REGEX REPLACE ".*\"(.+)\"" "\\1" file "${unit}")
    if(NOT EXISTS "${root}/${file}")
        message(SEND_ERROR "${name} lists ${file}, which is gone (Project > Remove files...)")
    endif()
endforeach()

string(REGEX MATCHALL "build/codeblocks/obj/[^ \"]+\\.o" objects "${project}")
foreach(object IN LISTS objects)
    string(REGEX REPLACE "^build/codeblocks/obj/(.+)\\.o$" "\\1.cpp" file "${object}")
    if(NOT file IN_LIST sources)
        message(SEND_ERROR "${name} packs ${object} into a library, but ${file} is gone. Right-click "
                "its module's .library file, choose Properties > Advanced, and take the object out "
                "of the command. Then delete the folder build/codeblocks.")
    endif()
endforeach()

foreach(file IN LISTS sources)
    string(FIND "${project}" "<Unit filename=\"${file}\"" position)
    if(position EQUAL -1)
        message(SEND_ERROR "${file} is missing from ${name} (Project > Add files...)")
    endif()
endforeach()
