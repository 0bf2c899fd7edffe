#include "classroom/marking/ProgramMarker.h"

#include <list>
#include <utility>

#include "classroom/marking/Task.h"
#include "course/judge/Report.h"
#include "course/system/ProgramRun.h"

namespace course {
namespace {

using namespace gridgames;

// One record that is being marked.
class Job {
public:
    Job(ProgramMarker& marker, std::size_t index, WorkRecord record)
        : marker_(marker), index_(index), record_(std::move(record)), task_([this] {
              WorkRecord marked = record_;
              marker_.addResult(marked, marker_.mark(marked.work));
              writeFile(folder_.file("record"), bytesOf(marked));
          }) {}

    std::size_t index() const { return index_; }
    bool isDone() { return task_.isDone(); }

    // Whatever has gone wrong for one student, the others are still marked.
    WorkRecord result() {
        try {
            return loadWorkRecord(folder_.file("record"));
        } catch (const InputError&) {
            Scorecard scorecard;
            scorecard.results = runEachCheck(marker_.assignment().rubric, [](std::size_t /*any*/) {
                throw IoError("the checker broke down, perhaps for a full temporary folder");
            });
            marker_.addResult(record_, scorecard);
            return record_;
        }
    }

private:
    ProgramMarker& marker_;
    std::size_t index_;
    WorkRecord record_;
    TempFolder folder_;
    Task task_;  // It starts at once, so it comes last.
};

}  // namespace

ProgramMarker::ProgramMarker(const Plan& plan, ReadyResults ready)
    : plan_(plan), ready_(std::move(ready)) {
    if (plan.mode != Mode::TableOnly && !ready_) {
        compiler();
    }
}

// A run that marks nothing needs none.
Compiler& ProgramMarker::compiler() {
    if (compiler_) {
        return *compiler_;
    }
    const Arguments& arguments = plan_.arguments;
    const bool hasATable = !arguments.csvFile.empty();
    Compiler& started =
        compiler_.emplace(arguments.compiler, plan_.settings.flags, "",
                          arguments.unconfined ? Sandboxing::Never : Sandboxing::IfAvailable);
    if ((plan_.mode == Mode::WholeClass || hasATable) && !started.whyNoSandbox().empty()) {
        throw IoError("nothing was marked, because students' programs cannot be confined here: " +
                      started.whyNoSandbox() +
                      ". They could read and delete your files. Mark on Linux, which Windows "
                      "offers as WSL. Or, in an account that holds nothing of value, add "
                      "--unconfined");
    }
    // Flags that do not work must not become the table's.
    if (arguments.flags && hasATable) {
        started.requireThatItWorks();
    }
    return started;
}

Scorecard ProgramMarker::resultOf(const Project& project) {
    return ready_ ? ready_(project, assignment())
                  : markProject(project, assignment(), compiler(), plan_.settings.series);
}

Scorecard ProgramMarker::mark(Work& work) {
    Scorecard best = resultOf(work.project.value());
    std::string names = work.project.value().name;
    for (const Project& rival : work.rivals) {
        names += ", " + rival.name;
        Scorecard other = resultOf(rival);
        if (other.mark() > best.mark()) {
            best = std::move(other);
            work.project = rival;
            work.file = rival.origin;
        }
    }
    if (!work.rivals.empty()) {
        work.note = trim(work.note + " Several programs came in: " + names +
                         ". The best counts, which is " + work.project.value().name + '.');
    }
    best.note = trim(work.note + ' ' + best.note);
    return best;
}

void ProgramMarker::addResult(WorkRecord& record, Scorecard scorecard) const {
    record.report = reportAsText(assignment(), scorecard, record.work.student.name);
    record.game = gameOf(scorecard);
    for (CheckResult& result : scorecard.results) {
        if (result.verdict == Verdict::Failed) {
            result.detail = trim(result.detail + '\n' + outputOf(result));
        }
    }
    Strings warnings;
    for (const Mistake& warning : std::exchange(scorecard.warnings, {})) {
        warnings.push_back(warningText(warning));
    }
    scorecard.advice = joined({warnings, scorecard.advice});
    record.scorecard = std::move(scorecard);
}

void ProgramMarker::markAll(std::size_t count, const std::function<WorkRecord(std::size_t)>& next,
                            const std::function<void(std::size_t, const WorkRecord&)>& done) {
    constexpr std::size_t WORTH_PRECOMPILING = 4;  // Students.
    bool isFirstJob = true;
    std::list<Job> jobs;
    for (std::size_t index = 0; index < count || !jobs.empty();) {
        if (index < count && jobs.size() < countOfCores()) {
            if (WorkRecord record = next(index); record.needsMarking()) {
                if (isFirstJob && !ready_) {
                    compiler().requireThatItWorks();
                    if (count - index >= WORTH_PRECOMPILING && assignment().isOneFile()) {
                        compiler().precompileIostream();
                    }
                }
                isFirstJob = false;
                jobs.emplace_back(*this, index, std::move(record));
            } else {
                done(index, record);
            }
            ++index;
        } else if (jobs.front().isDone() && !wasInterrupted()) {
            done(jobs.front().index(), jobs.front().result());
            jobs.pop_front();
        } else {
            jobs.splice(jobs.end(), jobs, jobs.begin());
        }
        if (wasInterrupted()) {
            throw Interrupted();
        }
    }
}

}  // namespace course
