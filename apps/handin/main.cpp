// The target `handin` of Assg8.cbp, which asks which of our three finished answers to make. With
// --all, as CMake's target runs it, it asks nothing, and makes each whose details are in Student.h.
#include <ostream>

#include "Citation.h"
#include "StudentDetails.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/assignment8/workshop/HuntWorkshop.h"
#include "course/pack/Handin.h"

namespace {

using namespace course;
using namespace gridgames;

// Whether it came with the project, or is of a kind that did.
bool isProjectFile(const std::string& file) {
    if (!isAmong(file.substr(0, file.find('/')), {"apps", "docs", "modules", "tests"})) {
        return isAmong(
            file, {"Assg8.cbp", "CMakeLists.txt", "CMakePresets.json", "Doxyfile", "README.md"});
    }
    return endsWithAny(file, {".cpp", ".h", ".inc", ".txt", ".library", ".cbp", ".cmake", ".md",
                              ".dox", ".png", ".css", ".js", ".py", ".sh", "/run_autograder"});
}

bool isForTheGrader(const std::string& file) {
    if (folderOf(file) == "docs/" && endsWithAny(file, {".md"})) {
        return !isAmong(nameOf(file),
                        {"algorithm.md", "building.md", "changelog.md", "checker.md",
                         "checker-internals.md", "developing.md", "exercises.md", "gradescope.md",
                         "handing-in.md", "installing.md", "requirements.md", "rubric.md",
                         "teaching.md", "teaching-reference.md", "workshop.md"});
    }
    for (const char* const start : {"apps/check_homework/", "apps/handin/", "apps/run_checks/",
                                    "apps/workshop/", "docs/api-templates/", "modules/classroom/",
                                    "modules/course/", "tests/", "CMakePresets.json"}) {
        if (startsWith(file, start)) {
            return false;
        }
    }
    return true;
}

std::string nameAndCitation(const StudentDetails& student, const std::string& margin) {
    return margin + "Name:         " + printable(student.name.value) + '\n' +
           citation(student.help.value, margin);
}

// Without its last column, which names tests that the zip does not have.
std::string rubricTable() {
    std::string table;
    for (const std::string& line : linesOf(readFile("docs/rubric.md"))) {
        if (startsWith(line, "|")) {
            const std::size_t lastCell = line.rfind('|', line.rfind('|') - 1);
            table += (table.empty() ? "" : "\n") + line.substr(0, lastCell + 1);
        }
    }
    return table;
}

std::string frontPage(const StudentDetails& student) {
    const std::string page =
        replaced(readFile("apps/handin/FrontPage.md"),
                 "(The packer puts the table of docs/rubric.md here.)", rubricTable());
    // Markdown shows an indented line as it is, whatever characters the student typed.
    return replaced(page, "(The packer puts the name and the citation here.)",
                    nameAndCitation(student, "    "));
}

// Without the line that leads to the workshop, which the zip does not have.
std::string tourForTheGrader() {
    std::string tour;
    for (const std::string& line : linesOf(readFile("docs/tour.md"))) {
        if (!has(line, "(workshop.md)")) {
            tour += line + '\n';
        }
    }
    return tour;
}

void warnOfMissing(Handin& handin, const std::vector<Detail>& details) {
    for (const Detail& detail : details) {
        if (detail.value.empty()) {
            handin.warn("Your " + detail.title + " is missing. Fill in " + detail.constant +
                        " in apps/Student.h.");
        }
    }
}

// The IDE rewrites a project's own layout, with the target and the files that were open last.
constexpr const char* LAYOUT = R"(<CodeBlocks_layout_file>
    <FileVersion major="1" minor="0" />
    <File name="README.md" open="1" top="1" tabpos="1" />
</CodeBlocks_layout_file>
)";

void packFullZip(Handin& handin, const StudentDetails& student) {
    Strings own;
    FileTexts ours;
    for (const std::string& file : filesUnder(".", FileFilter::NoLeftovers)) {
        if (!isProjectFile(file)) {
            own.push_back(file);
        } else if (isForTheGrader(file)) {
            ours[file] = readFile(file);
            own.push_back(file);
        }
    }
    ProjectCopy copy = copyOfProject("./", "Assg8.cbp", {"handin"}, own, compilerForPacking());
    copy.files.insert(ours.begin(), ours.end());
    const auto isTaken = [&copy](const std::string& file) { return copy.files.count(file) > 0; };
    copy.unused.erase(std::remove_if(copy.unused.begin(), copy.unused.end(), isTaken),
                      copy.unused.end());
    copy.files["README.md"] = frontPage(student);
    copy.files["docs/tour.md"] = tourForTheGrader();
    for (const char* const file : {"apps/escape_lava/main.cpp", "apps/flashlight_hunt/main.cpp"}) {
        copy.files[file] = withCitation(copy.files[file], student.help.value);
    }
    copy.files["Assg8.layout"] = LAYOUT;
    copy.files["apps/Student.h"] = filledIn(copy.files["apps/Student.h"], student);
    handin.deliverZip("Assg8_" + student.login.value + ".zip", copy);
    warnOfMissing(handin, {student.name});
}

// The starter is the one that the tools carry, since the one on the disk may hold a student's work.
void packShortZip(Handin& handin, const StudentDetails& student) {
    const Starter starter = assignment8::starter();
    const TempFolder folder;
    writeFiles(folder.file(""), starter.files);
    writeFiles(folder.file(""), starter.answer({}));
    ProjectCopy copy = assignment8::copyOfWorkshop(folder.file(""), {}, compilerForPacking());
    fillIn(copy.files["main.cpp"], "// Name:", asComment(student.name.value));
    copy.files["main.cpp"] = withCitation(copy.files["main.cpp"], student.help.value);
    handin.warn("The short zip is the workshop's solution, and not what you wrote there.");
    handin.deliverZip("short/Assg8_" + student.login.value + ".zip", copy);
    warnOfMissing(handin, {student.name});
}

void packHomework3(Handin& handin, const StudentDetails& student) {
    std::string source = readFile("apps/handin/euidHW3.cpp");
    fillIn(source, "// Name:", asComment(student.name.value));
    fillIn(source, "// Section:", asComment(student.section.value));
    fillIn(source, "// Date:", today());
    fillIn(source, "const NAME =", asStringConstant(student.name.value));
    fillIn(source, "const EUID =", asStringConstant(student.euid.value));
    fillIn(source, "const EMAIL =", asStringConstant(student.email.value));
    handin.deliverProgram(student.euid.value + "HW3.cpp", withCitation(source, student.help.value));
    handin.deliver(student.euid.value + "HW3_design.txt",
                   nameAndCitation(student, "") + "\n\n" + readFile("docs/algorithm.md"));
    warnOfMissing(handin, {student.name, student.email, student.section});
}

std::string buildFolder() {
    const std::string chosen = environmentVariable("HANDIN_BUILD_FOLDER");
    return chosen.empty() ? "build/codeblocks/" : chosen + '/';
}

void showCitation(const StudentDetails& student, std::ostream& out) {
    out << "\nWhat you upload cites its source:\n" << citation(student.help.value, "    ") << '\n';
}

int packOne(const Console& console) {
    sayWhatHandinIs("a game", console);
    const Questions questions(console, buildFolder());
    const Strings answers = {
        "The whole project: a zip of both games, their libraries and the manual",
        "Assignment 8 alone: a zip of 12 files, in the C++ of a first course",
        "Homework 3: one .cpp file, and its design document"};
    const std::size_t choice = questions.choose(
        "These are the finished answers. To hand in what you wrote in a workshop, use\n"
        "the target handin of that workshop's own project.",
        answers);

    StudentDetails student;
    void (*pack)(Handin&, const StudentDetails&) = packFullZip;
    if (choice == 0) {
        // The EUID and the email stand in the box that opens Escape the Lava.
        askForMissing(student.login, {&student.name, &student.euid, &student.email, &student.help},
                      questions, console.out);
    } else if (choice == 1) {
        askForMissing(student.login, {&student.name, &student.help}, questions, console.out);
        pack = packShortZip;
    } else {
        askForMissing(student.euid,
                      {&student.name, &student.email, &student.section, &student.help}, questions,
                      console.out);
        pack = packHomework3;
    }
    Handin handin(console, buildFolder());
    pack(handin, student);
    showCitation(student, console.out);
    return handin.finish();
}

int packAll(const Console& console) {
    const StudentDetails student;
    Handin handin(console, buildFolder());
    const bool canMakeHomework = isReady(
        "Homework 3", student.euid, {student.name, student.email, student.section}, console.out);
    const bool canMakeFullZip = isReady("Assignment 8, full", student.login, {}, console.out);
    if (!canMakeHomework && !canMakeFullZip) {
        throw InputError("fill in your course's details in apps/Student.h");
    }
    if (canMakeHomework) {
        packHomework3(handin, student);
    }
    if (canMakeFullZip) {
        packFullZip(handin, student);
    }
    if (isReady("Assignment 8, short", student.login, {student.name}, console.out)) {
        packShortZip(handin, student);
    }
    showCitation(student, console.out);
    return handin.finish();
}

}  // namespace

int main(int argc, char* argv[]) {
    const Strings arguments = programArguments(argc, argv);
    const Console console = openConsole();
    return runAsMain(NOT_READY, console, [&] {
        if (!arguments.empty() && arguments != Strings{"--all"}) {
            throw InputError("the only argument that handin takes is --all");
        }
        return arguments.empty() ? packOne(console) : packAll(console);
    });
}
