#include "course/assignment8/workshop/HuntWorkshop.h"

#include <ostream>

#include "core/internal/system/FileNames.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/assignment8/Assignment8.h"
#include "course/pack/Handin.h"
#include "course/pack/Placeholders.h"
#include "course/pack/Questions.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

using namespace gridgames;

constexpr const char* WORKSHOP_FOLDER = "apps/workshop/assignment8/";
constexpr const char* WORKSHOP = "Workshop.cbp";
constexpr const char* OWN_DESIGN = "OwnDesign.cbp";

OwnWork workInTheWorkshop(const std::string& compiler) {
    const Strings ours = {"README.md", WORKSHOP, "game", "run_checks", "solution_game", "pack"};
    Strings own;
    for (const std::string& file : filesUnder(".", FileFilter::NoLeftovers)) {
        const std::string top = file.substr(0, file.find('/') + 1);
        if (!isAmong(file, ours) && !isAmong(top, {"own-design/", "solution/", "tools/"})) {
            own.push_back(file);
        }
    }
    return {"./", copyOfWorkshop("./", own, compiler)};
}

// A student may give the project's folder, its .cbp file, or any file beside that.
Strings projectsMeantBy(const std::string& answer) {
    const std::string path = withSlashes(absolutePath(fileMeantBy(answer)));
    const FileKind kind = fileKind(path);
    if (answer.empty() || kind == FileKind::Missing) {
        return {};
    }
    if (kind == FileKind::Ordinary && endsWithAny(path, {".cbp"})) {
        return {path};
    }
    const std::string folder = kind == FileKind::Folder ? path + '/' : folderOf(path);
    Strings projects;
    for (const std::string& file : filesIn(folder)) {
        if (endsWithAny(file, {".cbp"}) && file[0] != '.') {
            projects.push_back(folder + file);
        }
    }
    return projects;
}

std::string faultOfFolder(const std::string& answer) {
    const Strings projects = projectsMeantBy(answer);
    if (projects.empty()) {
        return "there is no Code::Blocks project there. Give the folder that has your .cbp file.";
    }
    if (projects.size() > 1) {
        return "that folder has more than one project. Give the .cbp file itself.";
    }
    return isAmong(nameOf(projects[0]), {WORKSHOP, OWN_DESIGN}) &&
                   has(readFile(projects[0]), "run_checks")
               ? "that project is one of ours. Give the one that you made."
               : "";
}

OwnWork workOfOwnDesign(const std::string& compiler, const Console& console) {
    const Questions questions(console, "build/");
    if (!questions.knows("folder")) {
        console.out
            << "Where is your Assignment 8? Type its folder, or drag that into this window.\n";
    }
    const std::string project = projectsMeantBy(questions.insistOn("folder", faultOfFolder))[0];
    const std::string folder = folderOf(project);
    return {folder, copyOfProject(folder, nameOf(project), {},
                                  filesUnder(folder, FileFilter::NoLeftovers), compiler)};
}

// The starter's headers and main, with the solution's units.
FileTexts answer(const Variant& /*settings*/) {
    FileTexts files;
    for (const auto& [name, text] : starter().files) {
        if (name == "main.cpp" || endsWith(name, ".h")) {
            files[name] = text;
        } else if (isCppFile(name)) {
            files[name] = readFile(WORKSHOP_FOLDER + ("solution/" + name));
        }
    }
    return files;
}

}  // namespace

bool isInTheWorkshop() {
    const Strings here = filesIn(".");
    if (!isAmong(WORKSHOP, here) && !isAmong(OWN_DESIGN, here)) {
        throw InputError(std::string("start this in the folder that has ") + WORKSHOP + " or " +
                         OWN_DESIGN);
    }
    return isAmong(WORKSHOP, here);
}

OwnWork ownWork(const std::string& compiler, const Console& console) {
    return isInTheWorkshop() ? workInTheWorkshop(compiler) : workOfOwnDesign(compiler, console);
}

ProjectCopy copyOfWorkshop(const std::string& folder, const Strings& own,
                           const std::string& compiler) {
    ProjectCopy copy = copyOfProject(folder, WORKSHOP, {"checks", "handin"}, own, compiler);
    copy.files["Assg8.cbp"] =
        replaced(copy.files[WORKSHOP], "title=\"Workshop\"", "title=\"Assg8\"");
    copy.files.erase(WORKSHOP);
    return copy;
}

int handInOwnWork(const Console& console) {
    sayWhatHandinIs("checks", console);
    ProjectCopy copy = ownWork(compilerForPacking(), console).copy;
    const Questions questions(console, "build/");
    const std::string login = questions.askForId("login");
    if (copy.files.count("main.cpp") > 0 && isUnfilled(copy.files["main.cpp"], "// Name:")) {
        fillIn(copy.files["main.cpp"], "// Name:", asComment(questions.ask("name")));
    }
    const Assignment hunt = asHandedOut(assignment());
    Handin handin(console, "build/", &hunt);
    handin.deliverZip(hunt.zipPrefix + login + ".zip", copy);
    return handin.finish();
}

Starter starter() {
    Starter starter;
    starter.folder = WORKSHOP_FOLDER;
    starter.files = {
#include "course/assignment8/workshop/EmbeddedHuntStarter.inc"
    };
    starter.phrases = {"SIDE = {side};", "MAX_ITEMS = {most-items};", "MAX_TURNS = {most-turns};",
                       "DARK = '{dark}'", "ITEM = '{item}'", "(1-{most-items})", "(1-{most-turns})",
                       "(1 to {most-items})", "{side} by {side}", "{side+2} lines",
                       "{side+2} symbols", "row {side/2}, column {side/2}", "hidden {item} ",
                       "found {an item}!", "every {item}.", "shows {dark} ",
                       "up to {most-items} items and {most-turns} turns",
                       // The pictures in Board.h.
                       "{dark} +---+ {dark}      {dark} +-{item}-{item} {dark}",
                       "{dark} |   | {dark}      {dark} | {item} | {dark}      |   | {dark} {dark}",
                       "{dark} +---+ {dark}      {dark} +---+ {dark}      +---+ {dark} {dark}"};
    starter.answer = answer;
    return starter;
}

}  // namespace course::assignment8
