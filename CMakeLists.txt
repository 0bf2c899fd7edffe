cmake_minimum_required(VERSION 3.16...3.25)

# The version lives in the code, where Code::Blocks finds it too.
file(STRINGS modules/core/internal/Version.h version_line REGEX "VERSION = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(gridgames VERSION ${version} DESCRIPTION "Two console games on a grid" LANGUAGES CXX)

option(GRIDGAMES_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
# -O1 compiles in two thirds of the time of -O2, which only the code that --simulate runs needs.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # No library waits for another to be compiled.
# $<1:...> stops Visual Studio and Xcode from adding a Debug or Release folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

# Our own targets call this. Nothing in it reaches a project that uses the libraries.
function(gridgames_use_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                                                 $<$<BOOL:${GRIDGAMES_WERROR}>:-Werror>)
    endif()
endfunction()

function(gridgames_optimize target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
    endif()
endfunction()

# A target that runs a script. CMake may allow no such target in a folder like "Homework #3".
function(gridgames_add_job name script)
    if(PROJECT_BINARY_DIR MATCHES "[#<>]")
        message(STATUS "A folder with # in its name can have no target '${name}'. Run: cmake -P ${script}")
    else()
        add_custom_target(${name} VERBATIM COMMAND ${CMAKE_COMMAND}
                          -DBUILD_FOLDER=${PROJECT_BINARY_DIR} -P ${PROJECT_SOURCE_DIR}/${script})
    endif()
endfunction()

if(MINGW)
    add_link_options(-static)  # Or the .exe would need the compiler's DLLs beside it.
endif()

include(GNUInstallDirs)
add_subdirectory(modules)
add_subdirectory(apps)

option(GRIDGAMES_TESTS "Build the tests (needs GoogleTest, or a network to fetch it)" OFF)
option(GRIDGAMES_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
option(GRIDGAMES_FUZZ "Build the fuzz targets (needs clang)" OFF)
if(GRIDGAMES_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRIDGAMES_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()
if(GRIDGAMES_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

gridgames_add_job(docs docs/BuildDocs.cmake)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
