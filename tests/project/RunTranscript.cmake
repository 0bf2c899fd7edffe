# Plays one case on a real program and compares what it prints and its exit status.
#
#   cmake -DCASE=escape_lava/assignment-sample -DPROGRAM=build/bin/escape_lava [-DEMULATOR=wine]
#         -P tests/project/RunTranscript.cmake
cmake_minimum_required(VERSION 3.16)

# Empty lines, spaces at line ends and the student's box are free.
function(normalise variable)
    string(REPLACE "\r" "" text "\n${${variable}}\n")
    string(REGEX REPLACE " +\n" "\n" text "${text}")
    string(REGEX REPLACE "\n+" "\n" text "${text}")
    string(REGEX REPLACE "^\n\\+-+\\+\n(\\|[^\n]*\n)+\\+-+\\+\n" "\n" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

set(folder "${CMAKE_CURRENT_LIST_DIR}/../transcripts/${CASE}")
get_filename_component(program "${PROGRAM}" ABSOLUTE)
file(READ "${folder}/options.txt" options)
file(READ "${folder}/expected.txt" expected)
file(STRINGS "${folder}/status.txt" expected_status)
separate_arguments(options UNIX_COMMAND "${options}")

execute_process(COMMAND ${EMULATOR} "${program}" ${options}
    WORKING_DIRECTORY "${folder}" INPUT_FILE "${folder}/input.txt"
    OUTPUT_VARIABLE actual RESULT_VARIABLE status ENCODING UTF8 TIMEOUT 120)

normalise(expected)
normalise(actual)
if(NOT actual STREQUAL expected)
    string(REPLACE "/" "-" name "${CASE}")
    get_filename_component(stem "${program}/../${name}" ABSOLUTE)
    file(WRITE "${stem}.expected" "${expected}")
    file(WRITE "${stem}.actual" "${actual}")
    execute_process(COMMAND diff "${stem}.expected" "${stem}.actual")  # Silent if there is no diff.
    message(FATAL_ERROR "${CASE}: the output differs. Compare\n ${stem}.expected\n ${stem}.actual\n"
                        "If the second is right, copy it to tests/transcripts/${CASE}/expected.txt")
endif()
if(NOT status STREQUAL expected_status)
    message(FATAL_ERROR "${CASE}: the exit status is ${status}, not ${expected_status}")
endif()
message(STATUS "${CASE}: as expected")
