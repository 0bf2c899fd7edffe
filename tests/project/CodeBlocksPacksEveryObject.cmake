# Fails unless Assg8.cbp puts each module's objects into that module's library, and nowhere else.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(READ "${root}/Assg8.cbp" project)
string(REGEX MATCHALL "<Unit filename=\"modules/[^\"]+\\.cpp\"[^>]*>([^<]*<Option [^>]*>)*" units "${project}")
if(NOT units)
    message(FATAL_ERROR "Assg8.cbp lists no .cpp file under modules/")
endif()

set(folder build/codeblocks/obj)
foreach(unit IN LISTS units)
    string(REGEX MATCH "(modules/([^/]+)/[^\"]+)\\.cpp" file "${unit}")
    set(object "${folder}/${CMAKE_MATCH_1}.o")
    set(module "${CMAKE_MATCH_2}")
    get_filename_component(name "${file}" NAME)
    if("${module}/${name}" IN_LIST packed)
        message(SEND_ERROR "${module} has two files named ${name}, and its library would keep one. Rename ${file}.")
    endif()
    list(APPEND packed "${module}/${name}")
    string(REGEX MATCH "rcs ${folder}/libgridgames_${module}\\.a [^\"]*" command "${project}")
    string(FIND "${command} " " ${object} " position)
    if(position EQUAL -1)
        message(SEND_ERROR "${file} is not in its library. In Code::Blocks, right-click "
                "modules/${module}/${module}.library, choose Properties > Advanced, and add this to "
                "the end of the command, after a space:\n ${object}")
    endif()
    if(NOT unit MATCHES "<Option link=\"0\" />")
        message(SEND_ERROR "${file} is linked without going through its library. In Code::Blocks, "
                "right-click it, choose Properties > Build, and untick \"Link file\".")
    endif()
endforeach()
