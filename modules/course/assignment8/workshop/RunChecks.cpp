#include "course/assignment8/workshop/RunChecks.h"

#include <ostream>

#include "core/internal/OptionTable.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"
#include "course/assignment8/Assignment8.h"
#include "course/assignment8/workshop/HuntWorkshop.h"
#include "course/assignment8/workshop/StepRunner.h"
#include "course/assignment8/workshop/StepsProgram.h"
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

// F8. The debugger must look for each line in the student's own folder, and not in our copy. Gives
// nothing if their code does not compile, which the usual report then explains.
std::optional<std::string> stepsToDebug(const std::string& compilersName, Project project) {
    project.options.push_back("-fdebug-prefix-map=" + normalPath(STUDENTS_FOLDER) + '=' +
                              withSlashes(absolutePath(".")));
    Compiler compiler(compilersName, {}, OBJECT_CACHE);
    CompiledProgram program(compiler, project, Mending::Refused);
    try {
        return program.build.hasAProgram() ? std::optional(buildStepsToDebug(program))
                                           : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// What there is to say, as it grows.
struct Findings {
    const Assignment& hunt;
    Scorecard latest = {};  // The one screen is about this.
    std::string note = {};
    std::string fullReport = {};

    void add(const Scorecard& scorecard, const std::string& heading) {
        latest = scorecard;
        fullReport += (fullReport.empty() ? "" : "\n") + reportAsText(hunt, scorecard, heading);
    }

    void addTheTeachersMark(CompiledProgram& program) {
        add(hunt.runChecks(program, hunt.rubric, USUAL_SERIES), "your teacher's checks");
    }
};

// Gives whether the steps pass. They give no points, so they can wait for the student's own edit.
bool checkTheWorkshop(const Project& project, Compiler& compiler, StepsWanted wanted,
                      Findings& findings, const Console& console) {
    constexpr std::size_t MOST_NOTES = 2000;
    CompiledProgram program(compiler, project, Mending::Refused, warningProbes());
    const StepsTaken taken = takeSteps(program, wanted);
    if (!taken.notes.empty()) {
        console.tell(taken.notes.substr(0, MOST_NOTES) + '\n');
    }
    findings.add(taken.scorecard, "the workshop's checks");
    if (!taken.scorecard.hasAFault() && wanted.task == 0) {
        findings.note += "\nAll " + std::to_string(taken.scorecard.results.size()) +
                         " of the workshop's checks pass. Your teacher's checker says:";
        findings.addTheTeachersMark(program);
    }
    return !taken.scorecard.hasAFault();
}

bool checkOwnDesign(const Project& project, Compiler& compiler, Findings& findings) {
    CompiledProgram program(compiler, project);
    findings.addTheTeachersMark(program);
    return !findings.latest.hasAFault();
}

// What the teacher's checker would make of the zip that handin would make.
Project asHandedIn(const ProjectCopy& copy, const Assignment& hunt) {
    const TempFolder folder;
    writeFiles(folder.file(""), copy.files);
    return projectToMark(folder, hunt);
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
    const Project project = asHandedIn(work.copy, hunt);
    if (hasSteps && isDebugged()) {
        if (const std::optional<std::string> bytes = stepsToDebug(request.compiler, project)) {
            const std::string program = absolutePath("build/checks_to_debug.exe");
            writeFile(program, *bytes);
            replaceProcess(program, variablesToDebug(request.steps));
        }
    }

    Findings findings = {hunt};
    findings.note = noteOnUnsaved(work.copy);
    if (!work.copy.missing.empty()) {
        findings.note += "\nLeft out: " + work.copy.missing[0] + '.';
    }
    Compiler compiler(request.compiler, {}, OBJECT_CACHE);
    const bool passes = hasSteps
                            ? checkTheWorkshop(project, compiler, request.steps, findings, console)
                            : checkOwnDesign(project, compiler, findings);
    console.out << (request.showAll
                        ? findings.fullReport
                        : reportOnOneScreen(hunt, findings.latest, StartedBy::F9, findings.note));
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
