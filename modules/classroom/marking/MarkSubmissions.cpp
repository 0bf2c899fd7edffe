#include "classroom/marking/MarkSubmissions.h"

#include <ostream>
#include <utility>

#include "classroom/ClassReport.h"
#include "classroom/records/Digest.h"
#include "classroom/records/Resubmissions.h"
#include "core/internal/Unicode.h"
#include "core/internal/Version.h"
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

struct Marking {
    const Plan& plan;
    ProgramMarker& marker;
    GradedClass* graded;
    const Console& console;
    std::ostream& out;                 // For all but one student's report.
    std::set<std::string> given = {};  // The keys of those whose work has come in this run.

    WorkRecord admit(Work work, const std::string& path, bool isAlone);
    WorkRecord store(const WorkRecord& marked) const;
    Verdict markOneStudent(const Submission& submission);
    Verdict markMany(std::size_t count, const std::function<WorkRecord(std::size_t)>& next) const;
    Verdict markTheClass(const std::vector<Submission>& submissions);
    Verdict markMendedCopies() const;
    void markWhatHasOtherSettings() const;
};

// The record that its student is to have.
WorkRecord Marking::admit(Work work, const std::string& path, bool isAlone) {
    const FileTexts documents = std::exchange(work.documentTexts, {});
    WorkRecord record = recordOf(work);
    if (graded == nullptr) {
        return record;
    }
    RecordFolder& records = graded->records;
    record.work.place = placeOf(path, graded->table);
    record.settings = plan.settings.digest();
    record.inputs = digestOf(record.inputs + marker.compilerVersion() + VERSION);
    for (const auto& [name, bytes] : documents) {
        record.documentFiles.push_back(records.addDocument(name, bytes));
    }
    if (const std::string key = studentOf(record.work, records, isAlone, given); key.empty()) {
        records.addStudent(record);
    } else {
        record = workThatCounts(record, records.latest(key), plan.assignment);
    }
    given.insert(record.key);
    return record;
}

// Gives the record that then stands.
WorkRecord Marking::store(const WorkRecord& marked) const {
    if (graded == nullptr) {
        return marked;
    }
    WorkRecord record = marked;
    if (graded->records.outlines().count(marked.key) > 0) {
        const WorkRecord known = graded->records.latest(marked.key);
        record = resultThatCounts(marked, known);
        const bool isKnownToBeLater =
            !record.work.time.empty() && record.work.time > known.work.time;
        if (known.work.project && record.submittedCode != known.submittedCode &&
            !isKnownToBeLater) {
            graded->notices.add(
                "The work that was given last counts. To undo that, give the earlier again:",
                record.work.student.name + ": this replaces the work from " + known.work.place +
                    ", which had " + markOf(known.scorecard));
            graded->notices.save();
        }
    }
    graded->records.add(record);
    return record;
}

Verdict Marking::markOneStudent(const Submission& submission) {
    Work work = workOfOneStudent(submission, plan.input, plan.assignment);
    WorkRecord record = admit(work, submission.path, true);
    // What the table has for this student is then not what was given.
    if ((record.isMended || !record.message.empty()) && !plan.arguments.json) {
        return markMany(1, [&record](std::size_t /*only*/) { return record; });
    }
    const bool isOneScreen = !plan.arguments.json && !plan.arguments.showAll;
    if (isOneScreen) {
        console.out << "Checking " << plan.assignment.title << ": "
                    << printable(plan.arguments.target) << " ...\n";
        console.flush();
    } else {
        showProgress("Compiling and playing...", console);
    }
    Scorecard scorecard = marker.mark(work);
    scorecard.note = trim(scorecard.note + ' ' + plan.assumption);
    showProgress("", console);
    if (isOneScreen) {
        console.out << reportOnOneScreen(plan.assignment, scorecard, StartedBy::Command);
    } else if (plan.arguments.json) {
        console.out << reportAsJson(plan.assignment, scorecard);
    } else {
        console.out << reportAsText(plan.assignment, scorecard, plan.arguments.target);
    }
    if (graded != nullptr && !record.isMended && record.message.empty()) {
        record.work.project = work.project;
        record.work.note = work.note;
        marker.addResult(record, scorecard);
        if (record = store(record); !record.message.empty()) {
            out << lineFor(record);
        }
    }
    return scorecard.overall();
}

Verdict Marking::markMany(std::size_t count,
                          const std::function<WorkRecord(std::size_t)>& next) const {
    ClassTally tally;
    std::map<std::size_t, std::string> lines;  // Those that wait for an earlier student's.
    std::size_t shown = 0;
    const auto done = [&](std::size_t index, const WorkRecord& marked) {
        const WorkRecord record = store(marked);
        tally.add(record.scorecard);
        lines[index] = lineFor(record);
        showProgress("", console);
        for (; lines.count(shown) > 0; lines.erase(shown++)) {
            out << lines[shown];
        }
        console.flush();
        showProgress("Checked " + std::to_string(shown + lines.size()) + " of " +
                         std::to_string(count) + "...",
                     console);
    };
    showProgress("Checking...", console);
    marker.markAll(count, next, done);
    showProgress("", console);
    out << tally.summary();
    return tally.overall();
}

Verdict Marking::markTheClass(const std::vector<Submission>& submissions) {
    out << wrap(plan.assumption, 79);
    return markMany(submissions.size(), [&](std::size_t index) {
        const Submission& submission = submissions[index];
        return admit(workIn(submission, plan.assignment), submission.path, submissions.size() == 1);
    });
}

Verdict Marking::markMendedCopies() const {
    const std::string sources = graded->stem + output::SOURCES;
    const std::string target = placeOf(plan.arguments.target, plan.arguments.csvFile);
    Strings keys;
    for (const auto& [key, known] : graded->records.outlines()) {
        const std::string place = placeOf(sources + known.folder, plan.arguments.csvFile);
        if ((liesIn(target, place) || liesIn(place, target)) &&
            fileKind(sources + known.folder) == FileKind::Folder) {
            keys.push_back(key);
        }
    }
    if (keys.empty() || fileKind(plan.arguments.target) == FileKind::Missing) {
        throw InputError(plan.arguments.target +
                         " is no student's folder. Each has the name of their page in " +
                         graded->stem + output::PAGES);
    }
    return markMany(keys.size(), [&](std::size_t index) {
        const WorkRecord& known = graded->records.outlines().at(keys[index]);
        WorkRecord record = withMendedCopy(
            graded->records.latest(keys[index]),
            workIn({known.work.student, filesOf(sources + known.folder)}, plan.assignment));
        if (record.needsMarking()) {
            record.settings = plan.settings.digest();
        }
        return record;
    });
}

// A new rubric is for the whole class, whose code is in the records.
void Marking::markWhatHasOtherSettings() const {
    Strings keys;
    for (const auto& [key, known] : graded->records.outlines()) {
        if (!known.isImported && known.settings != plan.settings.digest() &&
            graded->records.latest(key).isMarked()) {
            keys.push_back(key);
        }
    }
    if (keys.empty()) {
        return;
    }
    out << "\nThe rubric, the flags or the seed have changed, so these are marked again:\n";
    markMany(keys.size(), [&](std::size_t index) {
        WorkRecord record = graded->records.latest(keys[index]);
        record.settings = plan.settings.digest();
        record.scorecard = Scorecard();
        return record;
    });
}

}  // namespace

Verdict markAndRecord(const Plan& plan, const std::vector<Submission>& submissions,
                      ProgramMarker& marker, GradedClass* graded, const Console& console) {
    Marking marking = {plan, marker, graded, console,
                       plan.arguments.json ? console.err : console.out};
    try {
        Verdict verdict = Verdict::Passed;
        if (plan.mode == Mode::OneStudent) {
            verdict = marking.markOneStudent(submissions[0]);
        } else if (plan.mode == Mode::WholeClass) {
            verdict = marking.markTheClass(submissions);
        } else if (plan.mode == Mode::MendedCopies) {
            verdict = marking.markMendedCopies();
        }
        if (graded != nullptr) {
            marking.markWhatHasOtherSettings();
        }
        return verdict;
    } catch (...) {
        if (graded != nullptr) {
            console.err << "\nThe run has stopped early. The same command goes on from here.\n";
        }
        throw;
    }
}

}  // namespace course
