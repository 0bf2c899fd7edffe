# Fails unless an example prints just what its comments "// Prints: ..." say, one line for each.
#
#   cmake -DSOURCE=docs/examples/core/RandomExample.cpp -DPROGRAM=build/test/bin/example_Random
#         [-DEMULATOR=wine] -P tests/examples/RunExample.cmake
cmake_minimum_required(VERSION 3.16)

file(READ "${SOURCE}" source)
string(REGEX MATCHALL "// Prints: [^\r\n]*" comments "${source}")
if(NOT comments)
    message(FATAL_ERROR "${SOURCE} does not say what it prints")
endif()
list(JOIN comments "\n" expected)
string(REPLACE "// Prints: " "" expected "${expected}\n")

execute_process(COMMAND ${EMULATOR} "${PROGRAM}" OUTPUT_VARIABLE actual RESULT_VARIABLE status TIMEOUT 120)
string(REPLACE "\r" "" actual "${actual}")
if(NOT status EQUAL 0 OR NOT actual STREQUAL expected)
    message(FATAL_ERROR "${SOURCE} says that it prints\n${expected}"
                        "but it ends with status ${status}, and prints\n${actual}")
endif()
