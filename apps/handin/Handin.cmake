# Runs the packer with this build's own tools. The target `handin` runs this, or you can, after
# `cmake -B build`:
#
#   cmake -P apps/handin/Handin.cmake
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
if(NOT TOOL)
    set(TOOL packer)
    set(ARGUMENT --all)
endif()
if(NOT BUILD_FOLDER)
    set(BUILD_FOLDER "${root}/build")
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${BUILD_FOLDER}" --target ${TOOL}
                    RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "Could not build ${TOOL}. Have you run `cmake -B build`?")
    endif()
endif()

include("${BUILD_FOLDER}/apps/handin/Compiler.cmake")
set(ENV{HANDIN_CMAKE} "${CMAKE_COMMAND}")
set(ENV{HANDIN_BUILD_FOLDER} "${BUILD_FOLDER}")
execute_process(COMMAND "${BUILD_FOLDER}/bin/${TOOL}" ${ARGUMENT} WORKING_DIRECTORY "${root}"
                RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "The lines above say what is wrong.")
endif()
