#include "course/judge/ProgramChoice.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/internal/system/Files.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

struct Candidate {
    File leader;  // Its .cbp file, or else the one that has main.
    Project project;
    int signs = 0;

    // A later upload beats an earlier, unless it is plainly some other program. Of those that came
    // together, a spare copy is likely to be zipped, or to lie deeper.
    auto rank() const {
        return std::tuple(signs >= ENOUGH_SIGNS, leader.time, signs > 0, leader.archive.empty(),
                          endsWithAny(leader.name, {".cbp"}),
                          -std::count(leader.name.begin(), leader.name.end(), '/'));
    }
};

// Whether it is C++ that could be compiled, under any name.
bool isCode(const File& file) {
    if (isCppFile(file.name)) {
        return true;
    }
    const std::string text = bytesIfAny(file.path, 200'000);
    return has(text, "#include") && has(text, "main") && !has(text, {'\0'}) &&
           !endsWithAny(file.name, {".html", ".htm", ".md", ".pdf", ".rtf", ".h", ".hpp", ".inc"});
}

// Those that have a main. If none has, it may be misspelled, and then any will do.
Files programsAmong(const Files& files) {
    Files code;
    std::copy_if(files.begin(), files.end(), std::back_inserter(code), isCode);
    Files programs;
    std::copy_if(code.begin(), code.end(), std::back_inserter(programs), definesMain);
    return programs.empty() ? code : programs;
}

// Canvas calls a second upload of Board.cpp Board-1.cpp. After Board-7.cpp it adds a UUID instead.
std::string withoutCanvasCount(const std::string& name) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    std::string shape = name.substr(0, dot);  // With 0 for each hexadecimal digit.
    std::replace_if(
        shape.begin(), shape.end(),
        [](char byte) { return isDigit(byte) || (byte >= 'a' && byte <= 'f'); }, '0');
    const std::string uuid = "-00000000-0000-0000-0000-000000000000";
    std::size_t added = 0;
    if (endsWith(shape, uuid)) {
        added = uuid.size();
    } else if (endsWith(shape, "-0") && isDigit(name[dot - 1])) {
        added = 2;
    }
    const bool isRenamed = folderOf(name).empty() && added < dot;
    return isRenamed ? name.substr(0, dot - added) + name.substr(dot) : name;
}

// The latest upload of each file that is in no zip, under the name that the student gave it.
Files latestLooseFiles(const Files& files) {
    std::map<std::string, File> byName;
    for (File file : files) {
        if (!file.time.empty()) {
            file.name = withoutCanvasCount(file.name);
        }
        if (file.archive.empty() && file.time >= byName[file.name].time) {
            byName[file.name] = file;
        }
    }
    Files loose;
    for (const auto& each : byName) {
        loose.push_back(each.second);
    }
    return loose;
}

// The files of each zip, and then the loose files, which are as late as their latest .cpp file.
std::vector<Files> bundlesOf(const Files& files) {
    std::map<std::pair<std::string, std::string>, Files> zipped;
    std::string latest;
    for (const File& file : files) {
        if (!file.archive.empty()) {
            zipped[{file.archive, file.time}].push_back(file);
        } else if (isCppFile(file.name)) {
            latest = std::max(latest, file.time);
        }
    }
    std::vector<Files> bundles;
    bundles.reserve(zipped.size() + 1);
    for (const auto& zip : zipped) {
        bundles.push_back(zip.second);
    }
    for (File& file : bundles.emplace_back(latestLooseFiles(files))) {
        file.time = latest;
    }
    return bundles;
}

Candidate candidateOf(const File& leader, const Project& project, const Assignment& assignment) {
    return {leader, project, assignment.countSigns(SourceIndex(textsInUse(project)))};
}

// One for each .cbp file that has a program. If none of those is like the assignment, the game may
// never have been added to its project, so there is one for each other main beside it too.
std::vector<Candidate> projectsIn(const Files& bundle, const Assignment& assignment) {
    std::vector<Candidate> candidates;
    Strings listed;
    Strings folders;
    for (const File& file : bundle) {
        const Project project =
            endsWithAny(file.name, {".cbp"}) ? projectOf(bundle, file) : Project();
        if (!project.units.empty()) {
            candidates.push_back(candidateOf(file, project, assignment));
            append(listed, project.units);
            folders.push_back(folderOf(file.name));
        }
    }
    if (std::none_of(candidates.begin(), candidates.end(),
                     [](const Candidate& each) { return each.signs >= ENOUGH_SIGNS; })) {
        for (const File& program : programsAmong(bundle)) {
            const bool isBeside = folders.empty() || isAmong(folderOf(program.name), folders);
            if (isBeside && !endsWithAny(program.name, listed)) {
                candidates.push_back(
                    candidateOf(program, projectAround(bundle, program), assignment));
            }
        }
    }
    return candidates;
}

std::vector<Candidate> candidatesIn(const Files& files, const Assignment& assignment) {
    std::vector<Candidate> candidates;
    if (!assignment.isOneFile()) {
        for (const Files& bundle : bundlesOf(files)) {
            for (Candidate& candidate : projectsIn(bundle, assignment)) {
                candidates.push_back(std::move(candidate));
            }
        }
        return candidates;
    }
    // The first header of a name counts, so the latest uploads go before the rest.
    const Files latestFirst = joined<File>({latestLooseFiles(files), files});
    for (const File& program : programsAmong(files)) {
        const Files& beside = program.archive.empty() ? latestFirst : files;
        candidates.push_back(candidateOf(program, projectOfOneFile(program, beside), assignment));
        if (!endsWithAny(program.name, {".cpp"})) {
            candidates.back().project.note +=
                "Its name does not end in .cpp: " + nameOf(program.name) + ". ";
        }
    }
    return candidates;
}

}  // namespace

ProgramChoice chooseProgram(const Files& files, const Assignment& assignment) {
    constexpr std::size_t MOST_MARKED = 3;
    std::vector<Candidate> candidates = candidatesIn(files, assignment);
    std::stable_sort(
        candidates.begin(), candidates.end(), [](const Candidate& one, const Candidate& other) {
            return std::pair(one.rank(), one.signs) > std::pair(other.rank(), other.signs);
        });
    ProgramChoice choice;
    for (Candidate& candidate : candidates) {
        const File& leader = candidate.leader;
        // A hand-out has the programs of our tools in folders of their own.
        const bool liesDeeper =
            folderOf(leader.name).size() > folderOf(candidates[0].leader.name).size();
        const bool isInAnotherZip = leader.archive != candidates[0].leader.archive;
        if (candidate.rank() == candidates[0].rank() && choice.projects.size() < MOST_MARKED) {
            choice.signs = candidates[0].signs;
            choice.time = leader.time;
            candidate.project.name = leader.name;
            choice.projects.push_back(std::move(candidate.project));
        } else if (choice.note.size() < 200 && (candidate.signs > 0 || !liesDeeper)) {
            choice.note +=
                "Not marked: " +
                (isInAnotherZip && !leader.archive.empty() ? leader.archive : leader.name) + ". ";
        }
    }
    return choice;
}

Project projectToMark(const FileTexts& files, const Assignment& assignment) {
    const TempFolder folder;
    writeFiles(folder.file(""), files);
    const ProgramChoice choice = chooseProgram(filesOf(folder.path()), assignment);
    Project none;
    none.problem = "Your project has no .cpp file. Add one, and choose File > Save everything.";
    return choice.projects.empty() ? none : choice.projects[0];
}

}  // namespace course
