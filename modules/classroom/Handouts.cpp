#include "classroom/Handouts.h"

#include <ostream>

#include "classroom/Assignments.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/judge/ProgramChoice.h"
#include "course/judge/Report.h"
#include "course/pack/Handin.h"
#include "course/system/Strings.h"
#include "course/system/Zip.h"

namespace course {
namespace {

using namespace gridgames;

// Each zip's files, by its name.
using Zips = std::map<std::string, FileTexts>;

// Git on Windows may have changed the line ends, which bash would not take.
std::string readWithPlainLineEnds(const std::string& file) {
    return replaced(readFile(file), "\r\n", "\n");
}

// Adds a file of this project, and all of ours that it includes, with `top` before their names.
void addWithIncludes(const std::string& file, const std::string& top, FileTexts& files) {
    if (files.count(top + file) > 0 || fileKind(file) != FileKind::Ordinary) {
        return;
    }
    files[top + file] = readWithPlainLineEnds(file);
    for (const std::string& included : includesIn(files[top + file])) {
        addWithIncludes("modules/" + included, top, files);
    }
}

// Files of a starter or an answer, with the assignment's settings in place of the usual ones. Each
// phrase first becomes its own name, so that no new value is taken for an old one.
FileTexts withSettingsOf(const Assignment& assignment, FileTexts files) {
    const Variant& usual = assignmentCalled(assignment.name).variant;
    for (auto& file : files) {
        for (const std::string& phrase : assignment.starter.phrases) {
            file.second = replaced(file.second, filledIn(phrase, usual), phrase);
        }
        file.second = filledIn(file.second, assignment.variant);
    }
    return files;
}

// Only the README beside each project is taken from the disk. The tools are those that it builds.
FileTexts handoutOf(const Assignment& assignment, const Console& console) {
    const Starter& starter = assignment.starter;
    FileTexts files = starter.files;
    FileTexts tools;
    for (const auto& [name, text] : starter.files) {
        const bool isSame = replaced(bytesIfAny(starter.folder + name), "\r\n", "\n") == text;
        if (!isSame && !endsWith(name, ".layout")) {  // The IDE rewrites that by itself.
            console.out << starter.folder << name
                        << " has been edited. The hand-out has it as it came.\n";
        }
        if (endsWith(name, ".cbp")) {
            const std::string readme = folderOf(name) + "README.md";
            files[readme] = readWithPlainLineEnds(starter.folder + readme);
            for (const std::string& unit : ProjectFile(text).files()) {
                if (startsWith(unit, "../")) {
                    addWithIncludes(normalPath(unit), "tools/", tools);
                }
            }
        }
    }
    files = withSettingsOf(assignment, files);
    for (auto& file : files) {
        for (const std::string top : {"modules", "apps"}) {
            file.second = replaced(file.second, "../../../" + top, "tools/" + top);
        }
    }
    files.insert(tools.begin(), tools.end());
    return files;
}

FileTexts autograder() {
    FileTexts files;
    addWithIncludes("apps/check_homework/main.cpp", "", files);
    for (const std::string folder : {"modules/classroom/groups/", "modules/course/groups/"}) {
        for (const std::string& group : filesUnder(folder, FileFilter::NoLeftovers)) {
            addWithIncludes(folder + group, "", files);
        }
    }
    for (const std::string script : {"setup.sh", "run_autograder"}) {
        files[script] = readWithPlainLineEnds("apps/check_homework/gradescope/" + script);
    }
    return files;
}

void writeZips(const Zips& zips, const std::string& buildFolder, const Console& console) {
    for (const auto& [name, files] : zips) {
        const std::string zip = buildFolder + "handouts/" + name + ".zip";
        writeFile(zip, zipOf(files));
        console.out << absolutePath(zip) << '\n';
    }
}

Scorecard requireFullMarks(const FileTexts& answer, const Assignment& assignment) {
    Compiler compiler(compilerForPacking(), {});
    Scorecard scorecard = markProject(projectToMark(answer, assignment), assignment, compiler);
    if (const CheckResult* const urgent = scorecard.mostUrgent()) {
        throw InputError("nothing was made, because our answer does not pass \"" +
                         urgent->rule.sentence + "\" " + linesOf(urgent->detail + '\n')[0]);
    }
    return scorecard;
}

void makeHandoutsFor(const TextFile& rubric, const std::string& buildFolder,
                     const Console& console) {
    const Assignment* const usual = assignmentOfRubric(rubric);
    if (usual == nullptr) {
        throw rubric.error(
            "nothing in it tells which assignment it is for. Add a setting, such as rows 10 or "
            "side 15");
    }
    const Assignment assignment = withRubric(*usual, rubric);
    const FileTexts answer =
        withSettingsOf(assignment, assignment.starter.answer(assignment.variant));
    const Scorecard scorecard = requireFullMarks(answer, assignment);
    std::string text;
    for (const Line& line : rubric.lines()) {
        text += line.text + '\n';
    }
    Zips zips = {{"autograder", autograder()}, {assignment.name, handoutOf(assignment, console)}};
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

}  // namespace

void makeHandouts(const std::string& buildFolder, const std::string& rubricFile,
                  const Console& console) {
    if (!rubricFile.empty()) {
        makeHandoutsFor(readTextFile(rubricFile), buildFolder, console);
        return;
    }
    Zips zips = {{"autograder", autograder()}};
    for (const Assignment& assignment : assignments()) {
        zips[assignment.name] = handoutOf(assignment, console);
    }
    writeZips(zips, buildFolder, console);
}

}  // namespace course
