// The target `handin` of Workshop.cbp: a zip of the student's own Assignment 8.
#include "Group.cpp"  // NOLINT(bugprone-suspicious-include)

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

static int packWorkshop() {
    const Words own = studentsFiles();
    Project game("./", "Workshop.cbp", {"checks", "handin"});
    Project checks("./", "Workshop.cbp", {"game", "handin"});
    game.takeInNewClasses(own);
    checks.takeInNewClasses(own);
    Words leftOut;
    Files files = game.forGrader(leftOut);

    const std::string login = askForId("login", "build/");
    if (files.count("main.cpp") != 0 && isUnfilled(files["main.cpp"], "// Name:")) {
        fillIn(files["main.cpp"], "// Name:", asComment(askOnce("name", "build/")));
    }

    Handin handin("build/");
    handin.deliverZip("Assg8_" + login + ".zip", files);
    handin.runChecks(checks, {});
    handin.warnOfMarks(files);
    handin.warnOfLeftOut(leftOut, own, files);
    return handin.finish();
}

}  // namespace packer

int main() {
    return packer::runPacker(packer::packWorkshop);
}
