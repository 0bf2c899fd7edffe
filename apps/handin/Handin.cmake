# Makes the submissions. The `handin` target runs it, or you can, after `cmake -B build`:
#
#   cmake -P apps/handin/Handin.cmake
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
if(NOT BUILD_FOLDER)
    set(BUILD_FOLDER "${root}/build")
    set(started_by_hand TRUE)
endif()
if(NOT EXISTS "${BUILD_FOLDER}/apps/handin/Tools.cmake")
    message(FATAL_ERROR "First run this in the project's folder: cmake -B build")
endif()
include("${BUILD_FOLDER}/apps/handin/Tools.cmake")
set(output "${BUILD_FOLDER}/handin")
set(work "${BUILD_FOLDER}/CMakeFiles/handin-work")
include("${root}/tests/project/ProjectFiles.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Zips.cmake")

# Runs a command in a folder, and shows its output only if it fails.
function(run_or_stop what folder)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${folder}"
                    RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(failed)
        message("${log}")
        message(FATAL_ERROR "Could not ${what}.")
    endif()
endfunction()

# Copies a source file with the student's details in it.
function(fill_in edition source destination)
    execute_process(COMMAND "${FILL_IN}" fill ${edition} INPUT_FILE "${source}"
                    OUTPUT_FILE "${work}/filled.cpp" RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Could not fill in ${source}.")
    endif()
    file(RENAME "${work}/filled.cpp" "${destination}")
endfunction()

function(make_homework euid)
    fill_in(homework "${root}/apps/handin/euidHW3.cpp" "${output}/${euid}HW3.cpp")
    configure_file("${root}/docs/algorithm.md" "${output}/${euid}HW3_design.txt" COPYONLY)
    message("Homework 3: made ${euid}HW3.cpp and ${euid}HW3_design.txt in ${output}")
endfunction()

# Sets `id` to what goes into the submission's file name, or says what is missing and leaves it empty.
function(ask_for_id edition title)
    execute_process(COMMAND "${FILL_IN}" id ${edition} RESULT_VARIABLE not_ready
                    OUTPUT_VARIABLE id ERROR_VARIABLE reason ENCODING UTF8)
    if(not_ready)
        message("${title}: not made.\n${reason}")
    else()
        set(made_something TRUE PARENT_SCOPE)
    endif()
    set(id "${id}" PARENT_SCOPE)
endfunction()

if(started_by_hand)
    run_or_stop("build fill_in" "${root}" "${CMAKE_COMMAND}" --build "${BUILD_FOLDER}" --target fill_in -j 4)
endif()

# Submissions from an earlier run go first, so that nobody hands in an out-of-date one.
list_project_files("${output}" earlier)
list(FILTER earlier INCLUDE REGEX "^((short/)?Assg8_[^/]*\\.zip|[^/]*HW3(\\.cpp|_design\\.txt))$")
foreach(file IN LISTS earlier)
    file(REMOVE "${output}/${file}")
endforeach()
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${output}" "${work}")

ask_for_id(homework "Homework 3")
if(NOT id STREQUAL "")
    make_homework("${id}")
endif()
ask_for_id(project "Assignment 8, full")
if(NOT id STREQUAL "")
    make_full_zip("${id}")
endif()
ask_for_id(workshop "Assignment 8, short")
if(NOT id STREQUAL "")
    make_short_zip("${id}")
endif()

file(REMOVE_RECURSE "${work}")
if(NOT made_something)
    message(FATAL_ERROR "Nothing to hand in yet. Fill in your course's details in apps/Student.h.")
endif()
