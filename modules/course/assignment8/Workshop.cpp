// The target `handin` of Workshop.cbp: a zip of the student's own Assignment 8.
#include <algorithm>

#include "course/pack/Group.cpp"  // NOLINT(bugprone-suspicious-include)

namespace packer {

static Words studentsFiles() {
    Words own;
    for (const std::string& file : filesUnder("./")) {
        if (!startsWithAny(file, {"checks/", "packer/", "solution/"}) &&
            !isAmong(file, {"README.md", "Workshop.cbp", "game", "run_checks", "solution_game",
                            "pack"})) {
            own.push_back(file);
        }
    }
    return own;
}

// The game's files, with those of the checks in place of main.cpp.
static std::vector<Target> checksOf(const Project& game) {
    std::vector<Target> targets = game.targets();
    for (Target& target : targets) {
        target.title = "checks";
        Words& sources = target.sources;
        sources.erase(std::remove(sources.begin(), sources.end(), "main.cpp"), sources.end());
        for (const std::string& file : filesUnder("checks/")) {
            if (endsWithAny(file, {".cpp"})) {
                sources.push_back("checks/" + file);
            }
        }
    }
    return targets;
}

static int packWorkshop() {
    const Words own = studentsFiles();
    Project game("./", "Workshop.cbp", {"checks", "handin"});
    game.takeInNewClasses(own);
    Words leftOut;
    Files files = game.forGrader(leftOut);

    const std::string login = askForId("login", "build/");
    if (files.count("main.cpp") != 0 && isUnfilled(files["main.cpp"], "// Name:")) {
        fillIn(files["main.cpp"], "// Name:", asComment(askOnce("name", "build/")));
    }

    Handin handin("build/");
    handin.deliverZip("Assg8_" + login + ".zip", files);
    handin.runChecks(checksOf(game), {});
    handin.warnOfMarks(files);
    handin.warnOfLeftOut(leftOut, own, files);
    return handin.finish();
}

}  // namespace packer

int main() {
    return packer::runPacker(packer::packWorkshop);
}
