#include "course/Program.h"

#include <algorithm>
#include <memory>
#include <ostream>
#include <utility>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "core/internal/Version.h"
#include "core/internal/system/Files.h"
#include "course/Assignments.h"
#include "course/Intake.h"
#include "course/classroom/ClassReport.h"
#include "course/classroom/table/GradeBook.h"
#include "course/classroom/table/MarkBook.h"
#include "course/judge/Report.h"

namespace course {
namespace {

using namespace gridgames;

// On a line that the next one replaces.
void showProgress(const std::string& text, const Console& console) {
    if (console.errIsTerminal) {
        console.err << '\r' << std::string(40, ' ') << '\r' << text << std::flush;
    }
}

// What the command line asks for, once it is known to be possible.
struct Job {
    const Arguments& arguments;
    const Intake& intake;
    const Assignment& assignment;
    Compiler& compiler;
    std::optional<MarkBook>& markBook;
    StartedBy start;
};

// `first` is the build of the work's project. If a rival earns more, that becomes its project.
Examination examineWork(const Job& job, Work& work, Build& first) {
    const auto examine = [&job](Build& build) {
        build.finish();
        return job.assignment.examine(build, job.assignment.rubric, job.arguments.series);
    };
    Examination best = examine(first);
    std::string names = work.project.value().name;
    for (const Project& rival : work.rivals) {
        names += ", " + rival.name;
        Build build(job.compiler, rival);
        if (Examination other = examine(build); other.mark() > best.mark()) {
            best = std::move(other);
            work.project = rival;
            work.file = rival.origin;
        }
    }
    if (!work.rivals.empty()) {
        best.note = "Several programs came in: " + names + ". The best counts, which is " +
                    work.project.value().name + ". " + best.note;
    }
    best.note = trim(work.note + ' ' + best.note);
    return best;
}

Verdict checkOne(const Job& job, const Console& console) {
    const bool isOneScreen = !job.arguments.json && !job.arguments.showAll;
    if (isOneScreen) {
        console.out << "Checking " << job.assignment.title << ": "
                    << printable(job.arguments.target) << " ...\n";
        console.flush();
    } else {
        showProgress("Compiling and playing...", console);
    }
    Work work = job.intake.asOneStudents();
    Build build(job.compiler, *work.project);
    const Assignment& assignment = job.assignment;
    Examination examination = examineWork(job, work, build);
    examination.note = trim(examination.note + ' ' + job.intake.assumption());
    showProgress("", console);
    const std::string fullReport = reportAsText(assignment, examination, job.arguments.target);
    if (isOneScreen) {
        console.out << reportOnOneScreen(assignment, examination, job.start);
    } else {
        console.out << (job.arguments.json ? reportAsJson(assignment, examination) : fullReport);
    }
    if (job.start == StartedBy::F9) {
        writeFile(FULL_REPORT_FILE, fullReport);
    }
    if (job.markBook) {
        job.markBook->record(work, &examination, withSlashes(job.arguments.target));
    }
    return examination.overall();
}

Verdict checkClass(const Job& job, const std::vector<Submission>& submissions,
                   const Console& console) {
    struct Started {
        Work work;
        std::unique_ptr<Build> build;
    };
    const auto start = [&](std::size_t index) {
        Started started = {
            index < submissions.size() ? workIn(submissions[index], job.assignment) : Work(),
            nullptr};
        if (started.work.project) {
            started.build = std::make_unique<Build>(job.compiler, *started.work.project);
        }
        return started;
    };
    if (!job.intake.assumption().empty()) {
        console.out << wrap(job.intake.assumption(), 79);
    }
    ClassTally tally;
    Started next = start(0);
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        showProgress("Checking " + std::to_string(index + 1) + " of " +
                         std::to_string(submissions.size()) + "...",
                     console);
        // The next student's work compiles while this one's is played.
        Started own = std::exchange(next, start(index + 1));
        std::optional<Examination> examination;
        if (own.build) {
            examination = examineWork(job, own.work, *own.build);
        }
        const Examination* const marked = examination ? &*examination : nullptr;
        if (job.markBook) {
            const std::string path = withSlashes(job.arguments.target) + '/' + own.work.file;
            job.markBook->record(own.work, marked, submissions.size() == 1 ? path : "");
        }
        showProgress("", console);
        console.out << lineFor(own.work, marked);
        console.flush();
        tally.add(marked);
    }
    console.out << tally.summary();
    return tally.overall();
}

std::vector<Submission> submissionsIn(const Intake& intake, const Arguments& arguments) {
    if (arguments.json) {
        throw InputError("--json reports on one file. For a folder, use --csv");
    }
    Files files = intake.files();
    files.erase(std::remove_if(files.begin(), files.end(), isOfAMarkBook), files.end());
    std::vector<Submission> submissions = submissionsAmong(files, intake.assignment());
    if (submissions.empty()) {
        throw InputError(arguments.target + ": there is no .cpp file or zip in it");
    }
    return submissions;
}

Assignment withTheRubric(Assignment assignment, const Arguments& arguments) {
    if (!arguments.rubricFile.empty()) {
        assignment.rubric = changed(assignment.rubric, readTextFile(arguments.rubricFile));
    }
    return assignment;
}

void requireConfinement(const Compiler& compiler) {
    if (!compiler.faultOfConfinement().empty()) {
        throw IoError("nothing was marked, because students' programs cannot be confined here: " +
                      compiler.faultOfConfinement() +
                      ". They could read and delete your files. Mark on Linux, which Windows "
                      "offers as WSL. Or, in an account that holds nothing of value, add "
                      "--unconfined");
    }
}

// All that can be wrong with the call is found before the first program is marked.
Verdict check(const Arguments& arguments, StartedBy start, const Console& console) {
    const Intake intake(arguments);
    const Assignment assignment = withTheRubric(intake.assignment(), arguments);
    const std::vector<Submission> submissions =
        intake.isAClass() ? submissionsIn(intake, arguments) : std::vector<Submission>();
    std::optional<GradeBook> gradeBook;
    if (!arguments.gradeBookFile.empty()) {
        gradeBook.emplace(arguments.gradeBookFile, arguments.column, assignment);
    }
    Compiler compiler(arguments.compiler, arguments.flags,
                      start == StartedBy::F9 ? KEPT_FOLDER : "",
                      arguments.unconfined ? Confining::Never : Confining::WhereItHolds);
    if (intake.isAClass() || !arguments.csvFile.empty()) {
        requireConfinement(compiler);
    }
    std::optional<MarkBook> markBook;
    if (!arguments.csvFile.empty()) {
        markBook.emplace(arguments.csvFile, assignment, assignments());
    }
    const Job job = {arguments, intake, assignment, compiler, markBook, start};
    const Verdict verdict =
        intake.isAClass() ? checkClass(job, submissions, console) : checkOne(job, console);
    if (gradeBook) {
        (arguments.json ? console.err : console.out)
            << gradeBook->fillFrom(readTable(arguments.csvFile));
    }
    return verdict;
}

// The answer to a call that marks nothing, or else nothing.
std::string answerAtOnce(const Arguments& arguments) {
    if (arguments.showHelp || arguments.showVersion) {
        return arguments.showHelp ? usage()
                                  : std::string("check_homework (Grid Games) ") + VERSION + '\n';
    }
    const Assignment& asked = assignmentCalled(arguments.assignment);
    if (arguments.showRubric) {
        return asFile(withTheRubric(asked, arguments).rubric);
    }
    if (arguments.target.empty() && !arguments.gradeBookFile.empty()) {
        const Table marks = readTable(arguments.csvFile);
        const Assignment* const marked = assignmentMarkedIn(marks, assignments());
        return GradeBook(arguments.gradeBookFile, arguments.column,
                         marked != nullptr ? *marked : asked)
            .fillFrom(marks);
    }
    return "";
}

int run(Arguments arguments, const Console& console) {
    if (const std::string answer = answerAtOnce(arguments); !answer.empty()) {
        console.out << answer;
        return 0;
    }
    if (arguments.target.empty() && arguments.json) {
        throw InputError("--json needs the name of a file");
    }
    StartedBy start = StartedBy::Command;
    if (arguments.target.empty()) {
        arguments.target = assignments().front().workshop.askWhatToCheck(console);
        if (assignmentOfThisFolder() != nullptr) {
            start = StartedBy::F9;
        }
    }
    catchInterrupts();
    const Verdict verdict = check(arguments, start, console);
    if (verdict == Verdict::Passed) {
        return 0;
    }
    return verdict == Verdict::Failed ? 1 : 3;
}

}  // namespace

int runProgram(const std::vector<std::string>& words, const Console& console) {
    return runTool("check_homework: ", console,
                   [&] { return run(parseArguments(words), console); });
}

}  // namespace course
