#include "course/assignment8/workshop/RunChecks.h"

#include <ostream>

#include "core/internal/OptionTable.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/FileNames.h"
#include "course/assignment8/Assignment8.h"
#include "course/assignment8/workshop/Steps.h"
#include "course/assignment8/workshop/Workshop.h"
#include "course/base/Phrases.h"
#include "course/judge/Report.h"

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

Request requestIn(const Words& words) {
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
    const Workspace folder;
    writeFiles(folder.file(""), copy.files);
    const std::optional<Project> project = assignment().choose(filesOf(folder.path())).project;
    if (!project) {
        throw InputError(
            "your project has no .cpp file. Add one, and choose File > Save everything");
    }
    return *project;
}

// F8. The debugger must look for each line in the student's own folder, and not in our copy. This
// returns only if their code does not compile, which the usual report then explains.
void debugSteps(Compiler& compiler, Project project, StepsWanted wanted, const Console& console) {
    const std::string program = wholePathOf("build/checks_to_debug.exe");
    project.options.push_back("-fdebug-prefix-map=" + plainName(STUDENTS_FOLDER) + '=' +
                              withSlashes(wholePathOf(".")));
    try {
        Build build(compiler, project);
        build.startOnTester(STEPS_FOLDER);
        build.finish();
        requireAProgram(build);
        writeFile(program, build.testerToDebug());
    } catch (const Failure&) {
        return;
    } catch (const InputError&) {
        return;
    }
    console.flush();
    becomeProgram(program, variablesToDebug(wanted));
}

std::string notesOn(const ProjectCopy& copy) {
    return noteOnUnsaved(copy) +
           (copy.missing.empty() ? "" : "\nLeft out: " + copy.missing[0] + '.');
}

int check(const Request& request, const Console& console) {
    const OwnWork work = ownWork(console);
    const bool hasSteps = isInTheWorkshop();
    const std::string name = hasSteps ? "the workshop" : nameOf(plainName(work.folder));
    const Assignment hunt = assignment();
    console.out << "Checking " << hunt.title << ": " << printable(name) << " ...\n";
    console.flush();
    catchInterrupts();
    const Project project = asHandedIn(work.copy);
    Compiler compiler(request.compiler, {}, KEPT_FOLDER);
    if (hasSteps && isDebugged()) {
        debugSteps(compiler, project, request.steps, console);
    }
    Build build(compiler, project);
    if (hasSteps) {
        build.startOnTester(STEPS_FOLDER);
    }
    build.finish();

    Examination examination;
    std::string fullReport;
    std::string note = notesOn(work.copy);
    if (hasSteps) {
        constexpr std::size_t MOST_NOTES = 2000;
        const StepsTaken taken = takeSteps(build, request.steps);
        if (!taken.notes.empty()) {
            console.tell(taken.notes.substr(0, MOST_NOTES) + '\n');
        }
        examination = taken.examination;
        fullReport = reportAsText(hunt, examination, name);
    }
    if (!hasSteps || (!examination.needsMending() && request.steps.task == 0)) {
        if (hasSteps) {
            note += "\nAll " + std::to_string(examination.outcomes.size()) +
                    " of the workshop's checks pass. Your teacher's checker says:";
            fullReport += '\n';
        }
        examination = hunt.examine(build, hunt.rubric, USUAL_SERIES);
        fullReport += reportAsText(hunt, examination, hasSteps ? "your teacher's checks" : name);
    }
    console.out << (request.showAll ? fullReport
                                    : reportOnOneScreen(hunt, examination, StartedBy::F9, note));
    writeFile(FULL_REPORT_FILE, fullReport);
    return examination.needsMending() ? 1 : 0;
}

}  // namespace

int checkOwnWork(const Words& words, const Console& console) {
    return runTool("run_checks: ", console, [&] {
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
