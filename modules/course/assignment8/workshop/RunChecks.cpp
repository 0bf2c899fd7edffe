// What F9 does in Workshop.cbp and in OwnDesign.cbp.
#include <ostream>

#include "core/internal/Unicode.h"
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

// F8. The debugger must look for each line in the student's own folder, and not in our copy. Gives
// nothing if their code does not compile, which the usual report then explains.
std::optional<std::string> stepsToDebug(const std::string& compilersName, Project project) {
    project.options.push_back("-fdebug-prefix-map=" + normalPath(STUDENTS_FOLDER) + '=' +
                              withSlashes(absolutePath(".")));
    Compiler compiler(compilersName, {}, OBJECT_CACHE);
    StepsProgram steps(compiler, project);
    CompiledProgram program(compiler, project, Mending::Refused);
    try {
        return program.build.hasAProgram() ? std::optional(steps.bytesToDebug(program))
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
bool checkTheWorkshop(const Project& project, Compiler& compiler, const CheckOptions& options,
                      Findings& findings, const Console& console) {
    constexpr std::size_t MOST_NOTES = 2000;
    StepsProgram steps(compiler, project);
    CompiledProgram program(compiler, project, Mending::Refused, warningProbes());
    const StepsTaken taken = takeSteps(steps, program, options);
    if (!taken.notes.empty()) {
        console.tell(taken.notes.substr(0, MOST_NOTES) + '\n');
    }
    findings.add(taken.scorecard, "the workshop's checks");
    if (!taken.scorecard.hasAFault() && options.task == 0) {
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

}  // namespace

bool checkOwnWork(const CheckOptions& options, const Console& console) {
    const Assignment hunt = asHandedOut(assignment());
    const OwnWork work = ownWork(options.compiler, console);
    const bool hasSteps = isInTheWorkshop();
    console.out << "Checking " << hunt.title << ": "
                << (hasSteps ? "the workshop" : printable(nameOf(normalPath(work.folder))))
                << " ...\n";
    console.flush();
    catchInterrupts();
    // What the teacher's checker would make of the zip that handin would make.
    const Project project = projectToMark(work.copy.files, hunt);
    if (hasSteps && isDebugged()) {
        if (const std::optional<std::string> bytes = stepsToDebug(options.compiler, project)) {
            const std::string program = absolutePath("build/checks_to_debug.exe");
            writeFile(program, *bytes);
            replaceProcess(program, variablesToDebug(options.task));
        }
    }

    Findings findings = {hunt};
    findings.note = noteOnUnsaved(work.copy);
    if (!work.copy.missing.empty()) {
        findings.note += "\nLeft out: " + work.copy.missing[0] + '.';
    }
    Compiler compiler(options.compiler, {}, OBJECT_CACHE);
    const bool passes = hasSteps ? checkTheWorkshop(project, compiler, options, findings, console)
                                 : checkOwnDesign(project, compiler, findings);
    console.out << (options.showAll
                        ? findings.fullReport
                        : reportOnOneScreen(hunt, findings.latest, StartedBy::F9, findings.note));
    writeFile(FULL_REPORT_FILE, findings.fullReport);
    return passes;
}

}  // namespace course::assignment8
