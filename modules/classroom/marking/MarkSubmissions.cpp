#include "classroom/marking/MarkSubmissions.h"

#include <ostream>

#include "classroom/ClassReport.h"
#include "classroom/OutputPaths.h"
#include "classroom/records/Digest.h"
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
    MarkBook* table;
    const Console& console;
    std::ostream& out;  // For all but one student's report.

    WorkRecord admit(Work work, const std::string& path, bool isAlone) const;
    Verdict markOneStudent(const Submission& submission) const;
    Verdict markMany(std::size_t count, const std::function<WorkRecord(std::size_t)>& next) const;
    Verdict markTheClass(const std::vector<Submission>& submissions) const;
    Verdict markMendedCopies() const;
    void markWhatHasOtherTerms() const;
};

WorkRecord Marking::admit(Work work, const std::string& path, bool isAlone) const {
    if (table == nullptr) {
        return recordOf(work);
    }
    work.place = placeOf(path, plan.arguments.csvFile);
    WorkRecord record = recordOf(work);
    record.terms = plan.terms.digest();
    record.inputs = digestOf(record.inputs + marker.compiler().version() + VERSION);
    return table->records().admit(record, isAlone);
}

Verdict Marking::markOneStudent(const Submission& submission) const {
    Work work = workOfOneStudent(submission, plan.input, plan.assignment);
    WorkRecord record = admit(work, plan.arguments.target, true);
    // What the table has for this student is then not what was given.
    if ((record.isMended || !record.aside.empty()) && !plan.arguments.json) {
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
    if (table != nullptr && !record.isMended && record.aside.empty()) {
        record.work.project = work.project;
        record.work.note = work.note;
        marker.addResult(record, scorecard);
        if (record = table->records().keep(record); !record.aside.empty()) {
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
        const WorkRecord record = table != nullptr ? table->records().keep(marked) : marked;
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

Verdict Marking::markTheClass(const std::vector<Submission>& submissions) const {
    out << wrap(plan.assumption, 79);
    return markMany(submissions.size(), [&](std::size_t index) {
        const Submission& submission = submissions[index];
        return admit(workIn(submission, plan.assignment), submission.path, submissions.size() == 1);
    });
}

Verdict Marking::markMendedCopies() const {
    const std::string sources = table->stem() + output::SOURCES;
    const std::string target = placeOf(plan.arguments.target, plan.arguments.csvFile);
    Strings keys;
    for (const auto& [key, known] : table->records().outlines()) {
        const std::string place = placeOf(sources + known.folder, plan.arguments.csvFile);
        if ((liesIn(target, place) || liesIn(place, target)) &&
            fileKind(sources + known.folder) == FileKind::Folder) {
            keys.push_back(key);
        }
    }
    if (keys.empty() || fileKind(plan.arguments.target) == FileKind::Missing) {
        throw InputError(plan.arguments.target +
                         " is no student's folder. Each has the name of their page in " +
                         table->stem() + output::PAGES);
    }
    return markMany(keys.size(), [&](std::size_t index) {
        const WorkRecord& known = table->records().outlines().at(keys[index]);
        WorkRecord record = table->records().admitMended(
            keys[index],
            workIn({known.work.student, filesOf(sources + known.folder)}, plan.assignment));
        if (record.needsMarking()) {
            record.terms = plan.terms.digest();
        }
        return record;
    });
}

// A new rubric is for the whole class, whose code is in the records.
void Marking::markWhatHasOtherTerms() const {
    Strings keys;
    for (const auto& [key, known] : table->records().outlines()) {
        if (!known.isImported && known.terms != plan.terms.digest() &&
            table->records().latest(key).isMarked()) {
            keys.push_back(key);
        }
    }
    if (keys.empty()) {
        return;
    }
    out << "\nThe rubric, the flags or the seed have changed, so these are marked again:\n";
    markMany(keys.size(), [&](std::size_t index) {
        WorkRecord record = table->records().latest(keys[index]);
        record.terms = plan.terms.digest();
        record.scorecard = Scorecard();
        return record;
    });
}

}  // namespace

Verdict markAndRecord(const Plan& plan, const std::vector<Submission>& submissions,
                      ProgramMarker& marker, MarkBook* table, const Console& console) {
    const Marking marking = {plan, marker, table, console,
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
        if (table != nullptr) {
            marking.markWhatHasOtherTerms();
        }
        return verdict;
    } catch (...) {
        // What has been marked so far goes into the table, after Ctrl-C too.
        if (table != nullptr) {
            table->renew();
            removeFile(table->stem() + output::FOR_CANVAS);
            console.err << "\nThe run has stopped early. The same command goes on from here.\n";
        }
        throw;
    }
}

}  // namespace course
