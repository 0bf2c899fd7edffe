// The target `handin` of Assg8.cbp: a zip of the project. With --all, as CMake's target runs it, it
// asks nothing, and makes each of our finished answers whose details are in Student.h. With
// --handouts it makes what a teacher gives away.
#include <algorithm>

#include "PackHandouts.h"
#include "Student.h"
#include "workshop/assignment8/packer/Group.cpp"  // NOLINT(bugprone-suspicious-include)

namespace packer {

using namespace gridgames;

// A constant in Student.h, and what it says until it is filled in.
struct Detail {
    std::string constant;
    std::string value;
    std::string placeholder;
    bool namesAFile;
};
const Detail NAME = {"STUDENT_NAME", STUDENT_NAME, "Student Name", false};
const Detail EUID = {"STUDENT_EUID", STUDENT_EUID, "EUID", true};
const Detail EMAIL = {"STUDENT_EMAIL", STUDENT_EMAIL, "euid@my.unt.edu", false};
const Detail SECTION = {"STUDENT_SECTION", STUDENT_SECTION, "Section", false};
const Detail LOGIN = {"STUDENT_LOGIN", STUDENT_LOGIN, "cslogin", true};
const Detail HELP = {"OUTSIDE_HELP", OUTSIDE_HELP, "", false};

static std::string faultIn(const Detail& detail) {
    const std::string says = ": it says \"" + detail.value + "\".\n";
    if (trimmed(detail.value).empty() || trimmed(detail.value) == detail.placeholder) {
        return "  Fill in " + detail.constant + " in apps/Student.h" + says;
    }
    if (detail.namesAFile && !isPlainId(detail.value)) {
        return "  " + detail.constant +
               " in apps/Student.h goes into a file name, so it may hold only " + PLAIN_ID + says;
    }
    return "";
}

// One run names all that is missing.
static bool isReady(const std::string& title, const std::vector<Detail>& details) {
    std::string faults;
    for (const Detail& detail : details) {
        faults += faultIn(detail);
    }
    print(faults.empty() ? "" : title + ": not made.\n" + faults);
    return faults.empty();
}

// Whether it came with the project, or is of a kind that did.
static bool isProjectFile(const std::string& file) {
    if (!startsWithAny(file, {"apps/", "docs/", "modules/", "tests/"})) {
        return isAmong(
            file, {"Assg8.cbp", "CMakeLists.txt", "CMakePresets.json", "Doxyfile", "README.md"});
    }
    return endsWithAny(file, {".cpp", ".h", ".txt", ".library", ".cbp", ".cmake", ".md", ".dox",
                              ".png", ".css", ".html", ".py", ".sh", "/run_autograder"});
}

static bool isForTheGrader(const std::string& file) {
    if (folderOf(file) == "docs/" && endsWithAny(file, {".md"})) {
        return !isAmong(nameOf(file),
                        {"algorithm.md", "changelog.md", "checker.md", "developing.md",
                         "exercises.md", "gradescope.md", "handing-in.md", "installing.md",
                         "requirements.md", "rubric.md", "teaching.md", "workshop.md"});
    }
    return !startsWithAny(
        file, {"apps/check_homework/", "apps/handin/", "apps/workshop/", "docs/api-templates/",
               "modules/checker/", "tests/", "CMakePresets.json"});
}

static void packFullZip(Handin& handin, const std::string& login) {
    Files files;
    Words own;
    Words candidates;
    for (const std::string& file : filesUnder("./")) {
        if (!isProjectFile(file)) {
            own.push_back(file);
        } else if (isForTheGrader(file)) {
            files[file] = readFile(file);
            candidates.push_back(file);
        }
    }
    Project project("./", "Assg8.cbp", {"handin"});
    project.takeInNewClasses(own + candidates);
    Words leftOut;
    for (const auto& file : project.forGrader(leftOut)) {
        files[file.first] = file.second;
    }
    files["README.md"] = readFile("apps/handin/FrontPage.md");
    files["Assg8.layout"] = layoutThatOpens("README.md");
    handin.deliverZip("Assg8_" + login + ".zip", files);
    handin.warnOfMarks(files);
    handin.warnOfLeftOut(leftOut, own, files);
}

static void packShortZip(Handin& handin) {
    const std::string workshop = "apps/workshop/assignment8/";
    Words leftOut;
    Files files = Project(workshop, "Workshop.cbp", {"checks", "handin"}).forGrader(leftOut);
    for (const std::string& file : filesUnder(workshop + "solution/")) {
        if (endsWithAny(file, {".cpp"})) {
            files[file] = readFile(workshop + "solution/" + file);
        }
    }
    fillIn(files["main.cpp"], "// Name:", asComment(NAME.value));
    fillIn(files["main.cpp"], "// Outside help:", asComment(HELP.value));
    print("The short zip is the workshop's solution, and not what you wrote there.\n");
    handin.deliverZip("short/Assg8_" + LOGIN.value + ".zip", files);
}

static void packOneFileEdition(Handin& handin) {
    std::string source = readFile("apps/handin/euidHW3.cpp");
    fillIn(source, "// Name:", asComment(NAME.value));
    fillIn(source, "// Section:", asComment(SECTION.value));
    fillIn(source, "// Date:", today());
    fillIn(source, "// Outside help:", asComment(HELP.value));
    fillIn(source, "const NAME =", asStringConstant(NAME.value));
    fillIn(source, "const EUID =", asStringConstant(EUID.value));
    fillIn(source, "const EMAIL =", asStringConstant(EMAIL.value));
    handin.deliverProgram(EUID.value + "HW3.cpp", source);
    handin.deliver(EUID.value + "HW3_design.txt", readFile("docs/algorithm.md"));
}

static std::string buildFolder() {
    const std::string chosen = environmentVariable("HANDIN_BUILD_FOLDER");
    return chosen.empty() ? "build/codeblocks/" : chosen + '/';
}

static int packProject() {
    const std::string login =
        faultIn(LOGIN).empty() ? LOGIN.value : askForId("login", buildFolder());
    Handin handin(buildFolder());
    packFullZip(handin, login);
    return handin.finish();
}

static int packAll() {
    Handin handin(buildFolder());
    const bool canMakeHomework = isReady("Homework 3", {EUID, NAME, HELP, EMAIL, SECTION});
    const bool canMakeFullZip = isReady("Assignment 8, full", {LOGIN});
    if (!canMakeHomework && !canMakeFullZip) {
        throw std::runtime_error("fill in your course's details in apps/Student.h");
    }
    if (canMakeHomework) {
        packOneFileEdition(handin);
    }
    if (canMakeFullZip) {
        packFullZip(handin, LOGIN.value);
    }
    if (isReady("Assignment 8, short", {LOGIN, NAME, HELP})) {
        packShortZip(handin);
    }
    return handin.finish();
}

static int packForATeacher() {
    Words files = filesUnder("./");
    files.erase(std::remove_if(files.begin(), files.end(),
                               [](const std::string& file) { return !isProjectFile(file); }),
                files.end());
    packHandouts(files, buildFolder() + "handouts/");
    return 0;
}

}  // namespace packer

int main(int argc, char* argv[]) {
    const packer::Words arguments(argv + 1, argv + argc);
    if (arguments == packer::Words{"--handouts"}) {
        return packer::runPacker(packer::packForATeacher);
    }
    if (!arguments.empty() && arguments != packer::Words{"--all"}) {
        packer::print("The only arguments that handin takes are --all and --handouts.\n");
        return 2;
    }
    return packer::runPacker(arguments.empty() ? packer::packProject : packer::packAll);
}
