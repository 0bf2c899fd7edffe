# Runs Doxygen with the Doxyfile, adding the theme and the diagrams where they are installed.
# The Doxyfile cannot ask for them itself, because either is an error where it is missing.
#
#   cmake -P docs/BuildDocs.cmake
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
find_program(DOXYGEN doxygen)
find_program(DOT dot)
find_file(THEME doxygen-awesome.css PATHS /usr/share /usr/local/share /opt/homebrew/share
          PATH_SUFFIXES doxygen-awesome-css)
if(NOT DOXYGEN)
    message(FATAL_ERROR "Doxygen is not installed. The pages in docs/ also read well as they are.")
endif()

execute_process(COMMAND "${DOXYGEN}" --version OUTPUT_VARIABLE version)

set(settings "@INCLUDE = Doxyfile\n")
if(DOT)
    string(APPEND settings "HAVE_DOT = YES\nDOT_IMAGE_FORMAT = svg\nDIRECTORY_GRAPH = NO\n")
endif()
if(THEME)
    string(APPEND settings "HTML_EXTRA_STYLESHEET = \"${THEME}\" docs/site.css\n")
    if(version VERSION_GREATER_EQUAL 1.9.5)  # The theme has a dark mode of its own.
        string(APPEND settings "HTML_COLORSTYLE = LIGHT\n")
    endif()
endif()
file(WRITE "${root}/docs/html/Doxyfile.extras" "${settings}")

execute_process(COMMAND "${DOXYGEN}" - INPUT_FILE "${root}/docs/html/Doxyfile.extras"
                WORKING_DIRECTORY "${root}" RESULT_VARIABLE failed)
if(failed)
    message(FATAL_ERROR "Doxygen failed.")
endif()
message("Open ${CMAKE_CURRENT_LIST_DIR}/html/index.html")
