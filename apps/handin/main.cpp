// The target `handin` of Assg8.cbp, which asks which of our three finished answers to make. With
// --all, as CMake's target runs it, it asks nothing, and makes each whose details are in Student.h.
// With --handouts it makes what a teacher gives away.
#include <algorithm>

#include "StudentDetails.h"
#include "course/pack/Group.cpp"  // NOLINT(bugprone-suspicious-include)
#include "course/pack/Handouts.h"

namespace packer {

// Whether it came with the project, or is of a kind that did.
static bool isProjectFile(const std::string& file) {
    if (!startsWithAny(file, {"apps/", "docs/", "modules/", "tests/"})) {
        return isAmong(
            file, {"Assg8.cbp", "CMakeLists.txt", "CMakePresets.json", "Doxyfile", "README.md"});
    }
    return endsWithAny(
        file, {".cpp", ".h", ".inc", ".txt", ".library", ".cbp", ".cmake", ".md", ".dox", ".png",
               ".css", ".html", ".js", ".py", ".sh", "/run_autograder"});
}

static bool isForTheGrader(const std::string& file) {
    if (folderOf(file) == "docs/" && endsWithAny(file, {".md"})) {
        return !isAmong(nameOf(file), {"algorithm.md", "building.md", "changelog.md", "checker.md",
                                       "developing.md", "exercises.md", "gradescope.md",
                                       "handing-in.md", "installing.md", "requirements.md",
                                       "rubric.md", "teaching.md", "workshop.md"});
    }
    return !startsWithAny(
        file, {"apps/check_homework/", "apps/handin/", "apps/workshop/", "docs/api-templates/",
               "modules/course/", "tests/", "CMakePresets.json"});
}

static std::string frontPage() {
    const std::string rubric = readFile("docs/rubric.md");
    return replaced(readFile("apps/handin/FrontPage.md"),
                    "(The packer puts the table of docs/rubric.md here.)",
                    trimmed(rubric.substr(rubric.find('|'))));
}

static void warnOfMissing(Handin& handin, const std::vector<Detail>& details) {
    for (const Detail& detail : details) {
        if (detail.value.empty()) {
            handin.warn("Your " + detail.title + " is missing. Fill in " + detail.constant +
                        " in apps/Student.h.");
        }
    }
}

static void packFullZip(Handin& handin, const StudentDetails& student) {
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
    files["README.md"] = frontPage();
    files["Assg8.layout"] = layoutThatOpens("README.md");
    files["apps/Student.h"] = filledIn(files["apps/Student.h"], student);
    handin.deliverZip("Assg8_" + student.login.value + ".zip", files);
    warnOfMissing(handin, {student.name});
    handin.warnOfMarks(files);
    handin.warnOfLeftOut(leftOut, own, files);
}

static void packShortZip(Handin& handin, const StudentDetails& student) {
    const std::string workshop = "apps/workshop/assignment8/";
    Words leftOut;
    Files files = Project(workshop, "Workshop.cbp", {"checks", "handin"}).forGrader(leftOut);
    for (const std::string& file : filesUnder(workshop + "solution/")) {
        if (endsWithAny(file, {".cpp"})) {
            files[file] = readFile(workshop + "solution/" + file);
        }
    }
    fillIn(files["main.cpp"], "// Name:", asComment(student.name.value));
    fillIn(files["main.cpp"], "// Outside help:", asComment(student.helpOrNone()));
    print("The short zip is the workshop's solution, and not what you wrote there.\n");
    handin.deliverZip("short/Assg8_" + student.login.value + ".zip", files);
    warnOfMissing(handin, {student.name});
}

static void packOneFileEdition(Handin& handin, const StudentDetails& student) {
    std::string source = readFile("apps/handin/euidHW3.cpp");
    fillIn(source, "// Name:", asComment(student.name.value));
    fillIn(source, "// Section:", asComment(student.section.value));
    fillIn(source, "// Date:", today());
    fillIn(source, "// Outside help:", asComment(student.helpOrNone()));
    fillIn(source, "const NAME =", asStringConstant(student.name.value));
    fillIn(source, "const EUID =", asStringConstant(student.euid.value));
    fillIn(source, "const EMAIL =", asStringConstant(student.email.value));
    handin.deliverProgram(student.euid.value + "HW3.cpp", source);
    handin.deliver(student.euid.value + "HW3_design.txt", readFile("docs/algorithm.md"));
    warnOfMissing(handin, {student.name, student.email, student.section});
}

static std::string buildFolder() {
    const std::string chosen = environmentVariable("HANDIN_BUILD_FOLDER");
    return chosen.empty() ? "build/codeblocks/" : chosen + '/';
}

static int packOne() {
    const Words answers = {"The whole project: a zip of both games, their libraries and the manual",
                           "Assignment 8 alone: a zip of 12 files, in the C++ of a first course",
                           "Homework 3: one .cpp file, and its design document"};
    const size_t choice = askToChoose(
        "These are the finished answers. To hand in what you wrote in a workshop, use\n"
        "the target handin of that workshop's own project.",
        answers);

    StudentDetails student;
    void (*pack)(Handin&, const StudentDetails&) = packFullZip;
    if (choice == 0) {
        // The EUID and the email stand in the box that opens Escape the Lava.
        askForMissing(student.login, {&student.name, &student.euid, &student.email, &student.help},
                      buildFolder());
    } else if (choice == 1) {
        askForMissing(student.login, {&student.name, &student.help}, buildFolder());
        pack = packShortZip;
    } else {
        askForMissing(student.euid,
                      {&student.name, &student.email, &student.section, &student.help},
                      buildFolder());
        pack = packOneFileEdition;
    }
    Handin handin(buildFolder());
    pack(handin, student);
    return handin.finish();
}

static int packAll() {
    const StudentDetails student;
    Handin handin(buildFolder());
    const bool canMakeHomework =
        isReady("Homework 3", student.euid, {student.name, student.email, student.section});
    const bool canMakeFullZip = isReady("Assignment 8, full", student.login, {});
    if (!canMakeHomework && !canMakeFullZip) {
        throw std::runtime_error("fill in your course's details in apps/Student.h");
    }
    if (canMakeHomework) {
        packOneFileEdition(handin, student);
    }
    if (canMakeFullZip) {
        packFullZip(handin, student);
    }
    if (isReady("Assignment 8, short", student.login, {student.name})) {
        packShortZip(handin, student);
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
    return packer::runPacker(arguments.empty() ? packer::packOne : packer::packAll);
}
