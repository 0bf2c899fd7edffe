# Finds an installed GoogleTest, or else downloads one.
find_package(GTest CONFIG QUIET)
if(TARGET GTest::gmock_main)
    return()
endif()

set(GRIDGAMES_GOOGLETEST_URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
    CACHE STRING "Where GoogleTest 1.14.0 is downloaded from")
set(archive "${PROJECT_BINARY_DIR}/googletest-1.14.0.tar.gz")

# FetchContent could download it too, but would fail without saying what to do next.
if(NOT EXISTS "${archive}" AND NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST)
    file(DOWNLOAD "${GRIDGAMES_GOOGLETEST_URL}" "${archive}.part" STATUS status INACTIVITY_TIMEOUT 60)
    list(POP_FRONT status failed)
    if(failed)
        message(FATAL_ERROR "Cannot download GoogleTest: ${status}. There may be no network, or this "
                            "CMake may have no certificates, as the one from WinLibs has none. Fetch\n"
                            "  ${GRIDGAMES_GOOGLETEST_URL}\nwith your browser, save it as\n"
                            "  ${archive}\nand run the same command again.")
    endif()
    file(RENAME "${archive}.part" "${archive}")
endif()

include(FetchContent)
FetchContent_Declare(googletest URL "${archive}"
    URL_HASH SHA256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7)
set(INSTALL_GTEST OFF CACHE BOOL "" FORCE)
set(gtest_force_shared_crt ON CACHE BOOL "" FORCE)
FetchContent_MakeAvailable(googletest)
foreach(library gtest gmock gmock_main)  # Our warnings are not for their headers.
    get_target_property(folders ${library} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${library} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
endforeach()
