cmake_minimum_required(VERSION 3.16...3.25)

# The version lives in the code, where Code::Blocks finds it too.
file(STRINGS modules/console/Version.h version_line REGEX "VERSION = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(gridgames VERSION ${version} DESCRIPTION "Two console games on a grid" LANGUAGES CXX)

option(GRIDGAMES_TESTS "Build the tests (needs GoogleTest, or a network to fetch it)" OFF)
option(GRIDGAMES_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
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

if(MINGW)
    add_link_options(-static)  # Or the .exe would need the compiler's DLLs beside it.
endif()

include(GNUInstallDirs)
add_subdirectory(modules)
add_subdirectory(apps)
