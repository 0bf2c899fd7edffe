# Fails unless Assg8.cbp links each module's objects through a library, and in no other way.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(READ "${root}/Assg8.cbp" project)
string(REGEX MATCHALL "<Unit filename=\"modules/[^\"]+\\.cpp\"[^>]*>([^<]*<Option [^>]*>)*" units "${project}")
list(FILTER units EXCLUDE REGEX "modules/course/")  # Those are for the target handin alone.
if(NOT units)
    message(FATAL_ERROR "Assg8.cbp lists no .cpp file under modules/")
endif()

foreach(unit IN LISTS units)
    string(REGEX MATCH "(modules/[^\"]+)\\.cpp" file "${unit}")
    set(object "build/codeblocks/obj/${CMAKE_MATCH_1}.o")
    # A file that a group includes has no object of its own.
    if(NOT unit MATCHES "compile=\"0\"" AND NOT project MATCHES "rcs [^\"]* ${object}[ \"]")
        message(SEND_ERROR "${file} is not in its library. In Code::Blocks, right-click its module's "
                ".library file, choose Properties > Advanced, and add this to the end of the "
                "command, after a space:\n ${object}\n"
                "For a new module, see \"Adding a library\" in docs/codeblocks.md.")
    endif()
    if(NOT unit MATCHES "<Option link=\"0\" />")
        message(SEND_ERROR "${file} is linked without going through its library. In Code::Blocks, "
                "right-click it, choose Properties > Build, and untick \"Link file\".")
    endif()
endforeach()

# Each game must link just the libraries whose .library files it builds.
string(REGEX MATCHALL "<Unit filename=\"[^\"]+\\.library\"[^>]*>([^<]*<Option [^>]*>)*" libraries "${project}")
string(REGEX MATCHALL "<Target title=\"[^\"]+\"" targets "${project}")
foreach(target IN LISTS targets)
    string(FIND "${project}" "${target}" start)
    string(SUBSTRING "${project}" ${start} -1 settings)
    string(REGEX REPLACE "</Target>.*" "" settings "${settings}")
    string(REGEX REPLACE ".*\"(.+)\"" "\\1" game "${target}")
    string(REGEX MATCHALL "libgridgames_[^.]+\\.a" linked "${settings}")
    set(built "")
    foreach(unit IN LISTS libraries)
        if(unit MATCHES "compile=\"1\".*weight=\"90\"" AND
           (unit MATCHES "target=\"${game}\"" OR NOT unit MATCHES "target="))
            string(REGEX MATCH "libgridgames_[^.]+\\.a" library "${unit}")
            list(APPEND built ${library})
        endif()
    endforeach()
    list(SORT linked)
    list(SORT built)
    if(NOT linked STREQUAL built)
        message(SEND_ERROR "${game} links [${linked}], but builds [${built}]. "
                "See \"Adding a library\" in docs/codeblocks.md.")
    endif()
endforeach()
