#include "course/assignment8/workshop/RunChecks.h"

#include <ostream>

#include "core/internal/OptionTable.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"
#include "course/assignment8/Assignment8.h"
#include "course/assignment8/workshop/HuntWorkshop.h"
#include "course/assignment8/workshop/StepRunner.h"
#include "course/judge/ProgramChoice.h"
#include "course/judge/Report.h"
#include "course/system/Strings.h"

namespace course::assignment8 {
namespace {

using namespace gridgames;

struct Request {
    StepsWanted steps;
    bool showAll = false;
    bool showHelp = false;
    std::string compiler = "g++";
};

std::vector<Option> optionTable() {
    return {{"--task", "N", "in the workshop, run only the checks of TASK 1, 2 or 3", ""},
            {"--all", "", "list every check and every warning", ""},
            {"--compiler", "NAME", "compile with NAME in place of g++", ""},
            {"--help", "", "show this text (also -h)", ""}};
}

Request requestIn(const Strings& words) {
    const std::vector<Option> table = optionTable();
    Request request;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Option& option = optionFor(table, words[index]);
        const std::string value = takeValue(option, words, index);
        if (option.name == "--task") {
            request.steps.task = static_cast<int>(numberFor(option.name, value, 1, 3));
        } else if (option.name == "--all") {
            request.showAll = true;
            request.steps.goesOnWhenStuck = true;
        } else if (option.name == "--compiler") {
            request.compiler = fileMeantBy(value);
        } else {
            request.showHelp = true;
        }
    }
    return request;
}

// What the teacher's checker would make of the zip that handin would make.
Project asHandedIn(const ProjectCopy& copy) {
    const TempFolder folder;
    writeFiles(folder.file(""), copy.files);
    const ProgramChoice choice = chooseProgram(filesOf(folder.path()), assignment());
    if (choice.projects.empty()) {
        throw InputError(
            "your project has no .cpp file. Add one, and choose File > Save everything");
    }
    return choice.projects[0];
}

// F8. The debugger must look for each line in the student's own folder, and not in our copy. Gives
// nothing if their code does not compile, which the usual report then explains.
std::optional<std::string> stepsToDebug(const std::string& compilersName, Project project) {
    project.options.push_back("-fdebug-prefix-map=" + normalPath(STUDENTS_FOLDER) + '=' +
                              withSlashes(absolutePath(".")));
    Compiler compiler(compilersName, {}, OBJECT_CACHE);
    Build build(compiler, project);
    build.startOnTester(STEPS_FOLDER);
    build.finish();
    try {
        return build.result() == BuildResult::Yes ? std::optional(build.testerToDebug())
                                                  : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// What there is to say, as it grows.
struct Findings {
    Scorecard latest;  // The one screen is about this.
    std::string note;
    std::string fullReport;

    void add(const Scorecard& scorecard, const std::string& heading) {
        latest = scorecard;
        fullReport +=
            (fullReport.empty() ? "" : "\n") + reportAsText(assignment(), scorecard, heading);
    }
};

void markAsATeacher(Build& build, Findings& findings) {
    const Assignment hunt = asHandedOut(assignment());
    findings.add(hunt.examine(build, hunt.rubric, USUAL_SERIES), "your teacher's checks");
}

// Gives whether the steps pass.
bool checkTheWorkshop(Build& build, StepsWanted wanted, Findings& findings,
                      const Console& console) {
    constexpr std::size_t MOST_NOTES = 2000;
    build.startOnTester(STEPS_FOLDER);
    build.finish();
    const StepsTaken taken = takeSteps(build, wanted);
    if (!taken.notes.empty()) {
        console.tell(taken.notes.substr(0, MOST_NOTES) + '\n');
    }
    findings.add(taken.scorecard, "the workshop's checks");
    if (!taken.scorecard.hasAFault() && wanted.task == 0) {
        findings.note += "\nAll " + std::to_string(taken.scorecard.results.size()) +
                         " of the workshop's checks pass. Your teacher's checker says:";
        markAsATeacher(build, findings);
    }
    return !taken.scorecard.hasAFault();
}

int check(const Request& request, const Console& console) {
    const Assignment hunt = asHandedOut(assignment());
    const OwnWork work = ownWork(console);
    const bool hasSteps = isInTheWorkshop();
    console.out << "Checking " << hunt.title << ": "
                << (hasSteps ? "the workshop" : printable(nameOf(normalPath(work.folder))))
                << " ...\n";
    console.flush();
    catchInterrupts();
    const Project project = asHandedIn(work.copy);
    if (hasSteps && isDebugged()) {
        if (const std::optional<std::string> bytes = stepsToDebug(request.compiler, project)) {
            const std::string program = absolutePath("build/checks_to_debug.exe");
            writeFile(program, *bytes);
            replaceProcess(program, variablesToDebug(request.steps));
        }
    }

    Findings findings;
    findings.note = noteOnUnsaved(work.copy);
    if (!work.copy.missing.empty()) {
        findings.note += "\nLeft out: " + work.copy.missing[0] + '.';
    }
    Compiler compiler(request.compiler, {}, OBJECT_CACHE);
    Build build(compiler, project);
    bool passes = false;
    if (hasSteps) {
        passes = checkTheWorkshop(build, request.steps, findings, console);
    } else {
        build.finish();
        markAsATeacher(build, findings);
        passes = !findings.latest.hasAFault();
    }
    console.out << (request.showAll ? findings.fullReport
                                    : reportOnOneScreen(assignment(), findings.latest,
                                                        StartedBy::F9, findings.note));
    writeFile(FULL_REPORT_FILE, findings.fullReport);
    return passes ? 0 : 1;
}

}  // namespace

int checkOwnWork(const Strings& words, const Console& console) {
    return runAsMain("run_checks: ", console, [&] {
        const Request request = requestIn(words);
        if (!request.showHelp) {
            return check(request, console);
        }
        console.out
            << "Checks your Assignment 8. Start it in the folder of our Code::Blocks project.\n\n"
            << listOptions(optionTable())
            << "\nExit status: 0 if no check fails, 1 if one does, and 2 if none could be run.\n";
        return 0;
    });
}

}  // namespace course::assignment8
