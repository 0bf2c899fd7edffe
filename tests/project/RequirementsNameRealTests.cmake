# Fails if docs/requirements.md or docs/rubric.md names a test that does not exist. Tests stand in the last
# column of their tables: a GoogleTest name, a transcript, or a script in .ci/.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/ProjectFiles.cmake")
list_sources("${root}" test_files)
list(FILTER test_files INCLUDE REGEX "^tests/.*Test\\.cpp$")
set(test_code "")
foreach(file IN LISTS test_files)
    file(READ "${root}/${file}" code)
    string(APPEND test_code "${code}")
endforeach()

file(READ "${root}/docs/requirements.md" page)
file(READ "${root}/docs/rubric.md" rubric)
string(APPEND page "${rubric}")
string(REGEX REPLACE "\\[([^]]*)\\]\\([^)]*\\)" "`\\1`" page "${page}")  # A link names one too.
string(REGEX REPLACE "[];[\r]" "" page "${page}")  # These would confuse CMake's lists.
string(REGEX MATCHALL "[^|\n]*\\|\n" last_cells "${page}")
string(REGEX MATCHALL "`[^`]+`" names "${last_cells}")
if(NOT names)
    message(FATAL_ERROR "docs/requirements.md names no test")
endif()

foreach(name IN LISTS names)
    string(REPLACE "`" "" name "${name}")
    string(REPLACE "." ",[ \r\n]+" pattern "${name}")
    if(NOT (test_code MATCHES "TEST(_F|_P)?\\(${pattern}\\)"
            OR EXISTS "${root}/tests/transcripts/${name}/expected.txt"
            OR EXISTS "${root}/${name}"))
        message(SEND_ERROR "The requirements or the rubric name the test ${name}, which does not exist")
    endif()
endforeach()
