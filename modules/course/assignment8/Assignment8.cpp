#include "course/assignment8/Assignment8.h"

#include <algorithm>

#include "course/assignment8/Subject.h"
#include "course/assignment8/workshop/Workshop.h"
#include "course/base/Lists.h"
#include "course/base/Phrases.h"

namespace course::assignment8 {
namespace {

using gridgames::lowerCase;

// This is the order of the table's columns, so a new check goes at the end.
std::vector<Check> allChecks() {
    return joined<Check>({sourceChecks(), playChecks(), ruleChecks(), {privateDataCheck()}});
}

std::ptrdiff_t countEndingIn(const Files& files, const Words& endings) {
    return std::count_if(files.begin(), files.end(),
                         [&endings](const File& file) { return endsWithAny(file.name, endings); });
}

// The one nearest the top, since a spare copy is more likely to lie deeper.
const File* projectFileOf(const Files& files) {
    const File* best = nullptr;
    for (const File& file : files) {
        if (endsWithAny(file.name, {".cbp"}) &&
            (best == nullptr || file.name.size() < best->name.size())) {
            best = &file;
        }
    }
    return best;
}

bool isOneStudents(const Files& files) {
    const File* const cbp = projectFileOf(files);
    const bool holdsAll =
        cbp != nullptr && std::all_of(files.begin(), files.end(), [cbp](const File& file) {
            return !isUnit(file.name) || startsWith(file.name, folderOf(cbp->name));
        });
    const std::ptrdiff_t archives = countEndingIn(files, {".zip", ".rar", ".7z"});
    return (holdsAll &&
            (archives <= 1 || folderOf(cbp->name).size() <= commonFolderOf(files).size())) ||
           (countEndingIn(files, {".cbp"}) <= 1 && countEndingIn(files, {"main.cpp"}) <= 1 &&
            countEndingIn(files, {"board.h"}) <= 1 && archives <= 1);
}

// Canvas calls a second upload of Board.cpp Board-1.cpp.
std::string withoutCanvasCount(std::string name) {
    const std::size_t dot = name.rfind('.');
    const bool isCounted = folderOf(name).empty() && dot != std::string::npos && dot > 2 &&
                           name[dot - 2] == '-' && gridgames::isDigit(name[dot - 1]);
    return isCounted ? name.erase(dot - 2, 2) : name;
}

// One that lies inside the chosen project's folder is taken for a spare.
void addOtherProjects(const Files& files, const File* cbp, std::set<std::string>& passedOver,
                      Project& project) {
    for (const File& file : files) {
        if (endsWithAny(file.name, {".cbp"}) && &file != cbp) {
            passedOver.insert(file.name);
            if (!startsWith(file.name, folderOf(cbp->name))) {
                project.doubt = "there is more than one project";
            }
        }
    }
}

// The latest zip that has code in it, or else the latest upload of each loose file.
Choice choose(const Files& files) {
    const File* latest = nullptr;
    for (const File& file : files) {
        if (isUnit(file.name) && (latest == nullptr || file.time >= latest->time)) {
            latest = &file;
        }
    }
    if (latest == nullptr) {
        return {};
    }
    std::map<std::string, File> byName;
    std::set<std::string> passedOver;
    for (File file : files) {
        if (file.archive != latest->archive ||
            (!file.archive.empty() && file.time != latest->time)) {
            passedOver.insert(isUnit(file.name) ? (file.archive.empty() ? file.name : file.archive)
                                                : "");
            continue;
        }
        file.name = withoutCanvasCount(file.name);
        File& kept = byName[file.name];
        if (file.time >= kept.time) {
            kept = file;
        }
    }
    Files chosen;
    for (const auto& file : byName) {
        chosen.push_back(file.second);
    }
    const File* const cbp = projectFileOf(chosen);
    Choice choice = {projectOf(chosen, cbp), ""};
    choice.project->origin = latest->origin;
    passedOver.erase("");
    if (latest->archive.empty() && !passedOver.empty()) {
        choice.project->doubt = "both a zip and loose files came in";
    }
    addOtherProjects(chosen, cbp, passedOver, *choice.project);
    for (const std::string& name : passedOver) {
        choice.note += "Not marked: " + name + ". ";
    }
    return choice;
}

// Both checks of what is private share one line of the assignment's rubric. So the second never
// costs more than a teacher has made the first worth.
Rubric withinItsLine(Rubric rubric) {
    const auto called = [&rubric](const std::string& name) {
        return std::find_if(rubric.begin(), rubric.end(),
                            [&name](const Rule& rule) { return rule.name == name; });
    };
    double& penalty = called("private-data")->penalty;
    penalty = std::min(penalty, called("private-grid")->points);
    return rubric;
}

Examination examine(Build& build, const Rubric& rubric, unsigned series) {
    Subject subject(build, series);
    Examination examination = runChecks(allChecks(), withinItsLine(rubric), subject);
    if (const std::string advice = adviceOnSquare(subject); !advice.empty()) {
        examination.advice.push_back(advice);
    }
    if (!subject.gamesWithValidKeys().empty()) {
        std::string status;
        for (const std::string& message :
             messageLinesIn(subject.gamesWithValidKeys()[0].texts.back())) {
            status += message;
        }
        if (!hasAny(status, {"turn", "move"}) || !hasAny(status, {"found", "item", "x"})) {
            examination.advice.emplace_back(
                "Under the grid, the assignment wants the light's position, how many X are found "
                "out of how many, and the turn. The checker did not see words for all of those.");
        }
    }
    return examination;
}

bool recognises(const Files& files) {
    std::string names;
    for (const File& file : files) {
        names += lowerCase(nameOf(file.name)) + '/';
    }
    return !has(names, "hw3") &&
           (has(names, "assg8") ||
            (has(names, "square.") && has(names, "board.") && has(names, "player.")));
}

}  // namespace

Assignment assignment() {
    Assignment hunt;
    hunt.name = "assignment8";
    hunt.title = "Assignment 8";
    hunt.zipsStart = "Assg8_";
    hunt.forAPerson =
        "  the comments and the indentation;\n"
        "  whether the line under the grid says what it should.\n";
    hunt.alwaysWaits = COMMENTS_WAIT;
    hunt.rubric = rubricOf(allChecks());
    hunt.workshop = workshop();
    hunt.recognises = recognises;
    hunt.isOneStudents = isOneStudents;
    hunt.choose = choose;
    hunt.examine = examine;
    return hunt;
}

}  // namespace course::assignment8
