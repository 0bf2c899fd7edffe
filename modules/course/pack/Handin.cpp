#include "course/pack/Handin.h"

#include <exception>

#include "course/pack/Details.h"
#include "course/pack/Text.h"
#include "course/pack/Tools.h"

namespace packer {

Handin::Handin(const std::string& buildFolder)
    : output_(buildFolder + "handin/"), work_(buildFolder + "handin-work/") {
    const std::string earlier = buildFolder + "handin-earlier/";
    int number = 1;
    while (!entriesOf(earlier + std::to_string(number)).empty()) {
        ++number;
    }
    for (const std::string& file : filesUnder(output_)) {
        if ((contains(file, "Assg8_") && endsWithAny(file, {".zip"})) ||
            endsWithAny(file, {"HW3.cpp"}) || contains(file, "HW3_design.")) {
            moveFile(output_ + file, earlier + std::to_string(number) + '/' + file);
        }
    }
    removeWithContents(work_);
}

static std::string firstError(const Result& result) {
    for (const std::string& line : split(result.output, '\n')) {
        if (contains(line, "error") || contains(line, "undefined") || contains(line, "multiple")) {
            return trimmed(line);
        }
    }
    return trimmed(result.output);
}

void Handin::tryBuilding(const std::string& name, const std::vector<Target>& targets) {
    print("Building a copy of " + name + ", as your grader will...\n");
    const Result result = build(targets, work_ + "copy/", "");
    if (result.status == CANNOT_START) {
        warn(name + " could not be tried: " + result.output + '.');
    } else if (result.status != 0) {
        warn(name + " DOES NOT BUILD:", {firstError(result)});
        allBuild_ = false;
    }
    removeWithContents(work_);
}

void Handin::deliver(const std::string& name, const std::string& bytes) {
    writeFile(output_ + name, bytes);
    uploads_ += wholePathOf(output_ + name) + '\n';
}

void Handin::deliverProgram(const std::string& name, const std::string& source) {
    deliver(name, source);
    writeFile(work_ + "copy/" + name, source);
    tryBuilding(name, {{"game", {}, {name}}});
}

void Handin::deliverZip(const std::string& name, const Files& files) {
    const std::string bytes = zipAndUnpack(files, work_);
    for (const auto& file : files) {
        const std::string copy = work_ + "copy/" + file.first;
        if (!exists(copy) || readFile(copy) != file.second) {
            warn(file.first + " does not come out of the zip as it went in. Try a plainer name.");
        }
    }
    deliver(name, bytes);
    tryBuilding(name, Project(work_ + "copy/", "Assg8.cbp", {}).targets());
    print("Made " + name + " (" + std::to_string(files.size()) + " files, " +
          std::to_string((bytes.size() + 999) / 1000) + " kB).\n");
}

void Handin::runChecks(const std::vector<Target>& targets, const Words& arguments) {
    if (!allBuild_) {
        return;  // They would only fail in the same way.
    }
    if (targets.empty()) {
        warn("The checks were not run, because the project has lost their target.");
        return;
    }
    print("Building and running the checks...\n");
    const Target& checks = targets[0];
    Result result = build({checks}, "./", work_);
    if (result.status != 0) {
        warn("The checks could not be built:", {firstError(result)});
        return;
    }
    result = runTool(Words{wholePathOf(work_ + checks.title + ".exe")} + arguments, output_, work_);
    std::string count = "The checks did not finish.";
    for (const std::string& line : split(result.output, '\n')) {
        count = contains(line, " checks pass") ? trimmed(line) : count;
    }
    if (result.status == 0) {
        print(count + '\n');
    } else {
        warn(count + " The target \"" + checks.title + "\" says why.");
    }
}

void Handin::warn(const std::string& text, const Words& list) {
    warnings_ += "Warning: " + text + '\n';
    for (const std::string& item : list) {
        warnings_ += "    " + item + '\n';
    }
}

void Handin::warnOfMarks(const Files& files) {
    Words places;
    for (const auto& file : files) {
        if (const int line = firstMarkedLine(file.second)) {
            places.push_back(file.first + ", from line " + std::to_string(line));
        }
    }
    if (!places.empty()) {
        warn("EDIT, TASK or STEP marks are left in:", places);
    }
}

void Handin::warnOfLeftOut(Words leftOut, const Words& own, const Files& zipped) {
    for (const std::string& file : own) {
        if (zipped.count(file) == 0) {
            leftOut.push_back(file);
        }
    }
    if (!leftOut.empty()) {
        warn(
            "These files are not in the zip. If one belongs there, add it to the\n"
            "project for the game, and choose File > Save project:",
            leftOut);
    }
}

int Handin::finish() {
    removeWithContents(work_);
    print('\n' + warnings_ + (warnings_.empty() ? "" : "\n") + "Upload:\n" + uploads_);
    return allBuild_ ? 0 : 1;
}

int runPacker(int (*pack)()) {
    try {
        return pack();
    } catch (const std::exception& error) {
        print(std::string("\nThe hand-in is not ready: ") + error.what() + '\n');
        return 2;
    }
}

}  // namespace packer
