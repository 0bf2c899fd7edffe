# The two zips for Assignment 8. Handin.cmake includes this file.

# What the full zip keeps, less what matches the second pattern. Then the rest of our own files.
set(kept "^(CMakeLists\\.txt|Doxyfile|Assg8\\.cbp)$"
         "^(modules|apps)/(.*\\.(cpp|h|library)|CMakeLists\\.txt)$"
         "^docs/.*\\.(md|dox|png|css|cpp|cmake|sh)$")
set(dropped "^apps/check_homework/" "^apps/(handin|workshop)/.*\\.(cpp|h|cmake|cbp)$"
            "^apps/(handin|workshop)/(.*/)?(CMakeLists\\.txt|README\\.md|FrontPage\\.md)$"
            "^docs/(algorithm|developing|exercises|handing-in|installing|requirements|teaching)\\.md$"
            "^docs/api-templates/" "^tests/.*\\.(cpp|h|cmake|txt|md|py)$"
            "^(README\\.md|CMakePresets\\.json)$")
list(JOIN kept "|" kept)
list(JOIN dropped "|" dropped)

# Cuts the lines from each BEGIN to its END, which speak of parts that the zip does not have.
function(cut_marked_lines file)
    file(READ "${file}" text)
    string(ASCII 1 end)  # CMake has no pattern for "up to the first END", but has one for a character.
    string(REPLACE "END whole project only" "${end}" text "${text}")
    if(text MATCHES "${end}")
        string(REGEX REPLACE "\n?[^\n]*BEGIN whole project only[^${end}]*${end}[^\n]*\n" "" text "${text}")
        file(WRITE "${file}" "${text}")
    endif()
endfunction()

# Zips all that is in the folder, and unpacks that into FOLDER-unpacked as a grader would.
function(zip_and_unpack folder)
    list_project_files("${folder}" files)
    list(JOIN files "\n" lines)
    real_name("${lines}" lines)
    file(WRITE "${folder}.txt" "${lines}\n")
    run_or_stop("write the zip" "${folder}" "${CMAKE_COMMAND}" -E tar cf "${folder}.zip" --format=zip
                "--files-from=${folder}.txt")
    file(MAKE_DIRECTORY "${folder}-unpacked")
    run_or_stop("unpack the zip" "${folder}-unpacked" "${CMAKE_COMMAND}" -E tar xf "${folder}.zip")
    run_or_stop("match Assg8.cbp to the files in the zip" "${folder}-unpacked" "${CMAKE_COMMAND}"
                -DPROJECT=Assg8.cbp -P "${root}/tests/project/CodeBlocksListsEverySource.cmake")
endfunction()

function(build_or_stop what folder)
    run_or_stop("${what}" "${folder}" "${CMAKE_COMMAND}" -B build -G "${GENERATOR}"
                "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}")
    run_or_stop("${what}" "${folder}" "${CMAKE_COMMAND}" --build build -j 4)
endfunction()

function(deliver title folder zip)
    file(RENAME "${folder}.zip" "${zip}")
    file(STRINGS "${folder}.txt" files ENCODING UTF-8)
    list(LENGTH files count)
    file(SIZE "${zip}" bytes)
    math(EXPR kilobytes "(${bytes} + 999) / 1000")
    message("${title}: made ${zip} (${count} files, ${kilobytes} kB)")
endfunction()

function(make_full_zip login)
    set(folder "${work}/full")
    file(READ "${root}/Assg8.cbp" project)
    list_project_files("${root}" files)
    foreach(listed IN LISTS files)
        real_name("${listed}" file)
        # File > New > Class puts its files outside our folders, but does add them to the project.
        string(FIND "${project}" "<Unit filename=\"${file}\"" place_in_project)
        if(file MATCHES "${dropped}")
            continue()
        elseif(file MATCHES "${kept}" OR place_in_project GREATER -1)
            configure_file("${root}/${file}" "${folder}/${file}" COPYONLY)
            if(file MATCHES "(Doxyfile|\\.(md|txt|css))$")
                cut_marked_lines("${folder}/${file}")
            endif()
        else()
            string(APPEND left_out "\n    ${file}")
        endif()
    endforeach()
    configure_file("${root}/apps/handin/FrontPage.md" "${folder}/README.md" COPYONLY)

    message("Assignment 8, full: unpacking the zip and building both games from it...")
    zip_and_unpack("${folder}")
    build_or_stop("build the games from the unpacked zip" "${folder}-unpacked")
    deliver("Assignment 8, full" "${folder}" "${output}/Assg8_${login}.zip")
    if(DEFINED left_out)
        message("  These files of yours are in neither zip. Add any that your course asks for:${left_out}")
    endif()
endfunction()

function(make_short_zip login)
    set(folder "${work}/short")
    set(workshop "${root}/apps/workshop/assignment8")
    file(COPY "${workshop}/handin/Assg8.cbp" DESTINATION "${folder}")
    foreach(name Board Player Referee Settings Square)
        file(COPY "${workshop}/${name}.h" "${workshop}/solution/${name}.cpp" DESTINATION "${folder}")
    endforeach()
    fill_in(workshop "${workshop}/main.cpp" "${folder}/main.cpp")

    zip_and_unpack("${folder}")
    file(WRITE "${folder}-unpacked/CMakeLists.txt" "cmake_minimum_required(VERSION 3.16)
        project(short CXX)
        set(CMAKE_CXX_STANDARD 11)
        aux_source_directory(. sources)
        add_executable(game \${sources})")
    build_or_stop("build the short zip. It is the workshop's solution, which needs the workshop's \
headers as they came. To zip your own answer, follow the workshop's README" "${folder}-unpacked")
    file(MAKE_DIRECTORY "${output}/short")
    deliver("Assignment 8, short" "${folder}" "${output}/short/Assg8_${login}.zip")
    message("  It holds the workshop's solution/. To zip your own answer, follow the workshop's README.")
endfunction()
