// What a teacher gives away: a starter for each assignment, and the autograder for Gradescope.
#pragma once

#include "course/pack/Text.h"
#include "course/pack/Tools.h"

namespace packer {

// All that check_homework is built from. That leaves out both answers and Assignment 8's starter.
inline bool isForTheChecker(const std::string& file) {
    return file == "CMakeLists.txt" ||
           startsWithAny(file, {"modules/", "apps/workshop/assignment8/checks/mistakes/"}) ||
           (startsWithAny(file, {"apps/"}) &&
            !startsWithAny(file, {"apps/handin/", "apps/workshop/"}));
}

// The IDE rewrites a project's layout, with the target and the files that were open last.
inline std::string layoutThatOpens(const std::string& file) {
    return "<CodeBlocks_layout_file>\n    <FileVersion major=\"1\" minor=\"0\" />\n    <File "
           "name=\"" +
           file + "\" open=\"1\" top=\"1\" tabpos=\"1\" />\n</CodeBlocks_layout_file>\n";
}

// `files` are those that came with the project.
inline void packHandouts(const Words& files, const std::string& folder) {
    const std::string workshop = "apps/workshop/assignment8/";
    const std::string homework = "apps/workshop/homework3/";
    std::map<std::string, Files> zips;
    for (const std::string& file : files) {
        if (startsWithAny(file, {workshop}) && !startsWithAny(file, {workshop + "solution/"})) {
            zips["assignment8.zip"][file.substr(workshop.size())] = readFile(file);
        }
        // A spare copy of the starter may have been made into an answer.
        const bool isASpare = folderOf(file) == homework && endsWithAny(file, {".cpp"}) &&
                              nameOf(file) != "euidHW3.cpp";
        if (isForTheChecker(file) ||
            (startsWithAny(file, {homework, workshop + "packer/"}) && !isASpare)) {
            zips["homework3.zip"][file] = readFile(file);
        }
        if (isForTheChecker(file)) {
            const bool isAScript = folderOf(file) == "apps/check_homework/gradescope/";
            // Git on Windows may have changed the line ends, which bash would not take.
            zips["autograder.zip"][isAScript ? nameOf(file) : file] =
                replaced(readFile(file), "\r\n", "\n");
        }
    }
    zips["assignment8.zip"]["Workshop.layout"] = layoutThatOpens("README.md");
    zips["homework3.zip"][homework + "Homework3.layout"] = layoutThatOpens("README.md");
    for (const auto& zip : zips) {
        removeWithContents(folder + "work/");
        writeFile(folder + zip.first, zipAndUnpack(zip.second, folder + "work/"));
        removeWithContents(folder + "work/");
        print(wholePathOf(folder + zip.first) + '\n');
    }
}

}  // namespace packer
