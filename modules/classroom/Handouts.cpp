#include "classroom/Handouts.h"

#include <ostream>

#include "core/internal/system/Files.h"
#include "course/judge/ProgramChoice.h"
#include "course/judge/Report.h"
#include "course/system/Strings.h"
#include "course/system/Zip.h"

namespace course {
namespace {

// Git on Windows may have changed the line ends, which bash would not take.
std::string readWithPlainLineEnds(const std::string& file) {
    return replaced(readFile(file), "\r\n", "\n");
}

// All that the course tools are built from. None of it is an answer to an assignment.
FileTexts sourcesOfTheTools() {
    Strings names = {"apps/check_homework/main.cpp", "apps/handin/PackAssignment8.cpp",
                     "apps/run_checks/CheckAssignment8.cpp", "modules/groups/Core.cpp"};
    for (const std::string folder : {"modules/classroom/", "modules/core/", "modules/course/"}) {
        for (const std::string& file : filesUnder(folder, FileFilter::NoLeftovers)) {
            if (endsWithAny(file, {".cpp", ".h", ".inc"})) {
                names.push_back(folder + file);
            }
        }
    }
    FileTexts sources;
    for (const std::string& name : names) {
        sources[name] = readWithPlainLineEnds(name);
    }
    return sources;
}

// The starter is the one that the tools carry, since a teacher may have solved the one on the disk.
// Only the README beside each project is taken from there.
FileTexts handoutOf(const Assignment& assignment, const Variant& usual,
                    const gridgames::Console& console) {
    const Workshop& workshop = assignment.workshop;
    FileTexts files = workshop.files;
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
    files = changedFor(assignment, usual, files);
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

FileTexts autograder() {
    FileTexts files = sourcesOfTheTools();
    for (const std::string script : {"setup.sh", "run_autograder"}) {
        files[script] = readWithPlainLineEnds("apps/check_homework/gradescope/" + script);
    }
    return files;
}

void writeZips(const std::map<std::string, FileTexts>& zips, const std::string& buildFolder,
               const gridgames::Console& console) {
    for (const auto& [name, files] : zips) {
        const std::string zip = buildFolder + "handouts/" + name + ".zip";
        writeFile(zip, zipOf(files));
        console.out << absolutePath(zip) << '\n';
    }
}

}  // namespace

// Each phrase first becomes its own name, so that no new value is taken for an old one.
FileTexts changedFor(const Assignment& assignment, const Variant& usual, FileTexts files) {
    for (auto& file : files) {
        for (const std::string& phrase : assignment.workshop.phrases) {
            file.second = replaced(file.second, filledIn(phrase, usual), phrase);
        }
        file.second = filledIn(file.second, assignment.variant);
    }
    return files;
}

void packHandouts(const std::vector<Assignment>& assignments, const std::string& buildFolder,
                  const gridgames::Console& console) {
    std::map<std::string, FileTexts> zips = {{"autograder", autograder()}};
    for (const Assignment& assignment : assignments) {
        zips[assignment.name] = handoutOf(assignment, assignment.variant, console);
    }
    writeZips(zips, buildFolder, console);
}

void packHandouts(const Assignment& usual, const gridgames::TextFile& rubric,
                  const std::string& buildFolder, Compiler& compiler,
                  const gridgames::Console& console) {
    const Assignment assignment = withRubric(usual, rubric);
    const FileTexts answer =
        changedFor(assignment, usual.variant, assignment.workshop.answer(assignment.variant));
    const TempFolder copy;
    writeFiles(copy.file(""), answer);
    const Scorecard scorecard = markProject(projectToMark(copy, assignment), assignment, compiler);
    if (const CheckResult* const urgent = scorecard.mostUrgent()) {
        throw gridgames::InputError("nothing was made, because our answer does not pass \"" +
                                    urgent->rule.sentence + "\" " +
                                    linesOf(urgent->detail + '\n')[0]);
    }
    std::string text;
    for (const gridgames::Line& line : rubric.lines()) {
        text += line.text + '\n';
    }
    std::map<std::string, FileTexts> zips = {
        {"autograder", autograder()},
        {assignment.name, handoutOf(assignment, usual.variant, console)}};
    zips[assignment.name][HANDED_OUT_RUBRIC] = text;
    zips["autograder"]["rubric.txt"] = text;
    // The script's first line of code says which assignment it is.
    std::string& script = zips["autograder"]["run_autograder"];
    const std::size_t start = script.find("\nassignment=");
    script.replace(start, script.find('\n', start + 1) - start, "\nassignment=" + assignment.name);
    writeZips(zips, buildFolder, console);
    const std::string folder = buildFolder + "answer/" + assignment.name + '/';
    writeFiles(folder, answer);
    console.out << "Those are for " << assignment.title
                << " as your rubric has it. The answer, which is not for students, is in\n"
                << absolutePath(folder) << '\n'
                << progressOf(scorecard) << '\n';
}

}  // namespace course
