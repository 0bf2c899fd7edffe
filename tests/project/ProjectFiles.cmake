# Finds the files that people wrote, among whatever else a project's folder has gathered.

# A CMake list cannot hold [, ] or ;, so in a list of files <, > and | stand for them.
function(real_name listed result)
    string(REPLACE "<" "[" name "${listed}")
    string(REPLACE ">" "]" name "${name}")
    string(REPLACE "|" ";" name "${name}")
    set(${result} "${name}" PARENT_SCOPE)
endfunction()

# Lists every file under the root, less build folders and what editors and systems leave behind.
function(list_project_files root result)
    string(REGEX REPLACE "[[*?]" "[\\0]" pattern "${root}")  # A folder's name holds no wildcards.
    file(GLOB_RECURSE files "${pattern}/*")
    string(REPLACE ";${root}/" "\n" files ";${files}")
    string(REPLACE "[" "<" files "${files}")
    string(REPLACE "]" ">" files "${files}")
    string(REPLACE ";" "|" files "${files}")
    string(REGEX MATCHALL "[^\n]+" files "${files}")

    # A build folder may have any name. CMake has written to it, and it has no CMakeLists.txt.
    set(folders ${files})
    list(FILTER folders INCLUDE REGEX "/(CMakeCache\\.txt$|CMakeFiles/)")
    list(TRANSFORM folders REPLACE "/(CMakeCache\\.txt$|CMakeFiles/.*)" "")
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        if(NOT "${folder}/CMakeLists.txt" IN_LIST files)
            string(REGEX REPLACE "[.+*?^$()|\\]" "\\\\\\0" pattern "${folder}")
            list(FILTER files EXCLUDE REGEX "^${pattern}/")
        endif()
    endforeach()

    list(FILTER files EXCLUDE REGEX "(^|/)([.#]|(build|bin|obj|CMakeFiles|__MACOSX)/)|^docs/html/")
    list(FILTER files EXCLUDE REGEX "(~|\\.(o|a|exe|layout|depend)|Thumbs\\.db|desktop\\.ini)$")
    if("CMakeCache.txt" IN_LIST files)  # `cmake .` scatters its own files among ours.
        list(FILTER files EXCLUDE REGEX "(Makefile|CMakeCache\\.txt|(cmake_install|Config[A-Za-z]*)\\.cmake)$")
    endif()
    set(${result} ${files} PARENT_SCOPE)
endfunction()
