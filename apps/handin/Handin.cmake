# Makes the submissions. The `handin` target runs it; apps/CMakeLists.txt passes the variables.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(output "${BUILD_FOLDER}/handin")
set(work "${BUILD_FOLDER}/handin-work")
string(REPLACE "[" "[[]" output_glob "${output}")  # A bracket in a folder's name is no wildcard.
set(top_files Assg8.cbp CMakeLists.txt CMakePresets.json Doxyfile README.md .clang-format .clang-tidy)
set(top_folders modules apps tests docs .ci)

# Runs a command in a folder, and shows its output only if it fails.
function(run_or_stop what folder)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${folder}"
                    RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(failed)
        message("${log}")
        message(FATAL_ERROR "Could not ${what}.")
    endif()
endfunction()

function(make_homework euid)
    execute_process(COMMAND "${FILL_IN}" source INPUT_FILE "${root}/apps/handin/euidHW3.cpp"
                    OUTPUT_FILE "${work}/filled.cpp" RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Could not fill in apps/handin/euidHW3.cpp.")
    endif()
    file(RENAME "${work}/filled.cpp" "${output}/${euid}HW3.cpp")
    configure_file("${root}/docs/algorithm.md" "${output}/${euid}HW3_design.txt" COPYONLY)
    message("Homework 3: made ${euid}HW3.cpp and ${euid}HW3_design.txt in ${output}")
endfunction()

# Names what goes in rather than what stays out, so that no build product or leftover slips in.
function(copy_project destination)
    foreach(file IN LISTS top_files)
        file(COPY "${root}/${file}" DESTINATION "${destination}")
    endforeach()
    foreach(folder IN LISTS top_folders)
        file(COPY "${root}/${folder}" DESTINATION "${destination}" FILES_MATCHING
             REGEX "/[^./#][^/]*\\.(cpp|h|cmake|txt|md|dox|png|sh)$"
             REGEX "/\\.(ci/[a-z-]+|clang-tidy)$"
             REGEX "/(docs/html|CMakeFiles|CMakeCache.txt)$" EXCLUDE)
    endforeach()
endfunction()

function(make_zip login)
    set(zip "Assg8_${login}.zip")
    copy_project("${work}/project")
    find_program(DOXYGEN doxygen)
    if(DOXYGEN)
        run_or_stop("generate the documentation" "${work}" "${CMAKE_COMMAND}"
                    "-DBUILD_FOLDER=${work}" -P project/docs/BuildDocs.cmake)
    else()
        message("Doxygen is not installed, so the zip has the documentation as Markdown only.")
    endif()
    run_or_stop("write ${zip}" "${work}/project"
                "${CMAKE_COMMAND}" -E tar cf "../${zip}" --format=zip ${top_files} ${top_folders})

    message("Assignment 8: unpacking ${zip} and building both games from it...")
    file(MAKE_DIRECTORY "${work}/check")
    run_or_stop("unpack ${zip}" "${work}/check" "${CMAKE_COMMAND}" -E tar xf "../${zip}")
    run_or_stop("configure the unpacked zip" "${work}/check" "${CMAKE_COMMAND}" -B build
                -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}")
    run_or_stop("build the games from the unpacked zip" "${work}/check" "${CMAKE_COMMAND}" --build build)
    run_or_stop("match Assg8.cbp to the files in the zip" "${work}/check"
                "${CMAKE_COMMAND}" -P tests/project/CodeBlocksListsEverySource.cmake)
    file(RENAME "${work}/${zip}" "${output}/${zip}")
    message("Assignment 8: made ${zip} in ${output}")
endfunction()

# Submissions from an earlier run go first, so that nobody hands in an out-of-date one.
file(GLOB earlier "${output_glob}/Assg8_*.zip" "${output_glob}/*HW3.cpp"
                  "${output_glob}/*HW3_design.txt")
file(REMOVE_RECURSE "${work}" ${earlier})
file(MAKE_DIRECTORY "${output}" "${work}")

execute_process(COMMAND "${FILL_IN}" euid RESULT_VARIABLE no_homework
                OUTPUT_VARIABLE euid ERROR_VARIABLE reason ENCODING UTF8)
if(no_homework)
    message("Homework 3: not made.\n${reason}")
else()
    make_homework("${euid}")
endif()

execute_process(COMMAND "${FILL_IN}" login RESULT_VARIABLE no_zip
                OUTPUT_VARIABLE login ERROR_VARIABLE reason ENCODING UTF8)
if(no_zip)
    message("Assignment 8: not made.\n${reason}")
else()
    make_zip("${login}")
endif()

file(REMOVE_RECURSE "${work}")
if(no_homework AND no_zip)
    message(FATAL_ERROR "Nothing to hand in yet. Fill in your course's details in apps/Student.h.")
endif()
