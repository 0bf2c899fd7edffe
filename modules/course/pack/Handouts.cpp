#include "course/pack/Handouts.h"

#include <ostream>

#include "core/internal/system/Files.h"
#include "course/base/Archive.h"
#include "course/base/Embedded.h"
#include "course/base/Phrases.h"

namespace course {
namespace {

// Git on Windows may have changed the line ends, which bash would not take.
std::string readWithPlainLineEnds(const std::string& file) {
    return replaced(readFile(file), "\r\n", "\n");
}

// All that the course tools are built from. None of it is an answer to an assignment.
Texts sourcesOfTheTools() {
    Words names = {"apps/check_homework/main.cpp", "apps/handin/PackOwnWork.cpp",
                   "apps/run_checks/main.cpp", "modules/groups/Core.cpp"};
    for (const std::string folder : {"modules/core/", "modules/course/"}) {
        for (const std::string& file : filesUnder(folder, Listed::WhatPeopleWrote)) {
            if (endsWithAny(file, {".cpp", ".h", ".inc"})) {
                names.push_back(folder + file);
            }
        }
    }
    Texts sources;
    for (const std::string& name : names) {
        sources[name] = readWithPlainLineEnds(name);
    }
    return sources;
}

// The starter is the one that the tools carry, since a teacher may have solved the one on the disk.
// Only the README beside each project is taken from there.
Texts handoutOf(const Workshop& workshop, const gridgames::Console& console) {
    Texts files = embeddedUnder(workshop.folder);
    for (const auto& [name, text] : files) {
        const bool isSame =
            replaced(gridgames::bytesIfAny(workshop.folder + name), "\r\n", "\n") == text;
        if (!isSame && !endsWith(name, ".layout")) {  // The IDE rewrites that by itself.
            console.out << workshop.folder << name
                        << " has been edited. The hand-out has it as it came.\n";
        }
    }
    for (const std::string& project : workshop.projects) {
        const std::string readme = folderOf(project) + "README.md";
        files[readme] = readWithPlainLineEnds(workshop.folder + readme);
    }
    for (auto& file : files) {
        for (const std::string top : {"modules", "apps"}) {
            file.second = replaced(file.second, "../../../" + top, "tools/" + top);
        }
    }
    for (const auto& [name, text] : sourcesOfTheTools()) {
        files["tools/" + name] = text;
    }
    return files;
}

Texts autograder() {
    Texts files = sourcesOfTheTools();
    for (const std::string script : {"setup.sh", "run_autograder"}) {
        files[script] = readWithPlainLineEnds("apps/check_homework/gradescope/" + script);
    }
    return files;
}

}  // namespace

void packHandouts(const std::vector<Assignment>& assignments, const std::string& folder,
                  const gridgames::Console& console) {
    std::map<std::string, Texts> zips = {{"autograder", autograder()}};
    for (const Assignment& assignment : assignments) {
        zips[assignment.name] = handoutOf(assignment.workshop, console);
    }
    for (const auto& [name, files] : zips) {
        writeFile(folder + name + ".zip", zipOf(files));
        console.out << wholePathOf(folder + name + ".zip") << '\n';
    }
}

}  // namespace course
