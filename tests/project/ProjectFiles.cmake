# Sets `result` to the .cpp and .h files under the root, less build folders and hidden files.
function(list_sources root result)
    string(REGEX REPLACE "[[*?]" "[\\0]" pattern "${root}")  # A folder's name holds no wildcards.
    file(GLOB_RECURSE files RELATIVE "${root}" "${pattern}/*.cpp" "${pattern}/*.h")
    list(FILTER files EXCLUDE REGEX "(^|/)([.#]|(build|CMakeFiles|__MACOSX)/)")
    set(${result} ${files} PARENT_SCOPE)
endfunction()
