#include "classroom/marking/Marking.h"

#include <algorithm>
#include <ostream>
#include <utility>

#include "classroom/Assignments.h"
#include "classroom/Beside.h"
#include "classroom/ClassReport.h"
#include "classroom/feedback/Feedback.h"
#include "classroom/records/Digest.h"
#include "classroom/table/TableFile.h"
#include "core/internal/Unicode.h"
#include "core/internal/Version.h"
#include "core/internal/system/Files.h"

namespace course {
namespace {

using namespace gridgames;

// On a line that the next one replaces.
void showProgress(const std::string& text, const Console& console) {
    if (console.errIsTerminal) {
        console.err << '\r' << std::string(40, ' ') << '\r' << text << std::flush;
    }
}

// A path under the table's folder is named from there, so that the two can be moved together.
std::string placeOf(const std::string& path, const std::string& table) {
    const std::string whole = '/' + normalPath(withSlashes(absolutePath(path)));
    const std::string folder = folderOf('/' + normalPath(withSlashes(absolutePath(table))));
    return startsWith(whole + '/', folder) ? '.' + whole.substr(folder.size() - 1) : whole;
}

std::vector<Submission> submissionsIn(const Intake& intake, const Arguments& arguments) {
    if (arguments.json) {
        throw InputError("--json reports on one file. For a folder, use --csv");
    }
    Files files = intake.files();
    files.erase(std::remove_if(files.begin(), files.end(), isBesideATable), files.end());
    std::vector<Submission> submissions = submissionsAmong(files, intake.assignment());
    if (submissions.empty()) {
        throw InputError(arguments.target + ": there is no .cpp file or zip in it");
    }
    return submissions;
}

void requireConfinement(const Compiler& compiler) {
    if (!compiler.whyNoSandbox().empty()) {
        throw IoError("nothing was marked, because students' programs cannot be confined here: " +
                      compiler.whyNoSandbox() +
                      ". They could read and delete your files. Mark on Linux, which Windows "
                      "offers as WSL. Or, in an account that holds nothing of value, add "
                      "--unconfined");
    }
}

}  // namespace

TextFile rubricFor(const Arguments& arguments, const Terms& terms) {
    return arguments.rubricFile.empty() ? TextFile("the table's rubric", terms.rubric)
                                        : readTextFile(arguments.rubricFile);
}

Grading::Grading(const Arguments& arguments, const Console& console)
    : arguments_(arguments), console_(console), out_(arguments.json ? console.err : console.out) {
    const std::string& table = arguments.csvFile;
    const std::optional<Terms> stored =
        table.empty() ? std::nullopt : termsOfTable(table, assignments());
    if (!stored && arguments.target.empty()) {
        throw InputError(table + ": there is no such file");
    }
    terms_ = stored.value_or(Terms());
    if (stored && terms_.assignment.empty() && arguments.assignment.empty()) {
        throw InputError(table +
                         " no longer shows which assignment it is for. Say so with --assignment");
    }
    isMended_ = stored && !arguments.target.empty() &&
                liesIn(placeOf(arguments.target, table),
                       placeOf(beside::stemOf(table) + beside::SOURCES, table));
    const TextFile rubric = rubricFor(arguments, terms_);
    if (!arguments.target.empty() && !isMended_) {
        // The settings say which letters are signs of their assignment, so they come first.
        const Assignment* const ofRubric = assignmentOfRubric(rubric);
        intake_.emplace(arguments, ofRubric != nullptr ? withRubric(*ofRubric, rubric).name
                                                       : terms_.assignment);
    }
    assignment_ = intake_ ? intake_->assignment()
                          : assignmentCalled(arguments.assignment.empty() ? terms_.assignment
                                                                          : arguments.assignment);
    if (!terms_.assignment.empty() && terms_.assignment != assignment_.name) {
        throw InputError(table + " has the marks of another assignment, so it was left alone");
    }
    assignment_ = withRubric(assignment_, rubric);
    terms_.assignment = assignment_.name;
    terms_.flags = arguments.flags.value_or(terms_.flags);
    terms_.series = arguments.series.value_or(terms_.series);
    if (!stored || !arguments.rubricFile.empty()) {
        terms_.rubric = rubricFileOf(assignment_.rubric, assignment_.variant);
    }
    if (intake_ && intake_->isAClass()) {
        submissions_ = submissionsIn(*intake_, arguments);
    }
    if (!arguments.gradeBookFile.empty()) {
        gradeBook_.emplace(arguments.gradeBookFile, arguments.column, assignment_);
    }
    if (!arguments.target.empty()) {
        marker();
    }
    if (!table.empty()) {
        openTheTable();
    }
}

void Grading::openTheTable() {
    book_.emplace(arguments_.csvFile, assignment_, terms_);
    // An earlier release did not keep its rubric. Only the total can show that it was not the
    // usual.
    if (terms_.rubric.empty() && !arguments_.target.empty()) {
        if (pointsText(book_->outOf()) != pointsText(totalOf(assignment_.rubric))) {
            throw InputError(
                arguments_.csvFile + " was marked out of " + pointsText(book_->outOf()) +
                ". Give its rubric with --rubric once more, and it is kept from then on");
        }
        terms_.rubric = rubricFileOf(assignment_.rubric, assignment_.variant);
        book_.emplace(arguments_.csvFile, assignment_, terms_);
    }
    if (gradeBook_) {
        gradeBook_->takeMarksOutOf(book_->outOf(),
                                   arguments_.scale ? Scaling::Allowed : Scaling::Refused);
    }
}

// A run that marks nothing needs no compiler.
Marker Grading::marker() {
    if (!compiler_) {
        compiler_.emplace(arguments_.compiler, terms_.flags, "",
                          arguments_.unconfined ? Sandboxing::Never : Sandboxing::IfAvailable);
        if (!submissions_.empty() || !arguments_.csvFile.empty()) {
            requireConfinement(*compiler_);
        }
        // Flags that do not work must not become the table's.
        if (arguments_.flags && !arguments_.csvFile.empty()) {
            compiler_->requireThatItWorks();
        }
    }
    return {assignment_, *compiler_, terms_.series};
}

Record Grading::admit(Work work, const std::string& path, bool isAlone) {
    if (!book_) {
        return recordOf(work);
    }
    work.place = placeOf(path, arguments_.csvFile);
    Record record = recordOf(work);
    record.terms = terms_.digest();
    record.inputs = digestOf(record.inputs + compiler_->version() + VERSION);
    return book_->records().admit(record, isAlone);
}

Verdict Grading::markOne() {
    Work work = intake_->asOneStudents();
    Record record = admit(work, arguments_.target, true);
    // What the table has for this student is then not what was given.
    if ((record.isMended || !record.aside.empty()) && !arguments_.json) {
        return markMany(1, [&record](std::size_t /*only*/) { return record; });
    }
    const bool isOneScreen = !arguments_.json && !arguments_.showAll;
    if (isOneScreen) {
        console_.out << "Checking " << assignment_.title << ": " << printable(arguments_.target)
                     << " ...\n";
        console_.flush();
    } else {
        showProgress("Compiling and playing...", console_);
    }
    Scorecard scorecard = marker().examine(work);
    scorecard.note = trim(scorecard.note + ' ' + intake_->assumption());
    showProgress("", console_);
    const std::string fullReport = reportAsText(assignment_, scorecard, arguments_.target);
    if (isOneScreen) {
        console_.out << reportOnOneScreen(assignment_, scorecard, StartedBy::Command);
    } else {
        console_.out << (arguments_.json ? reportAsJson(assignment_, scorecard) : fullReport);
    }
    if (book_ && !record.isMended && record.aside.empty()) {
        record.work.project = work.project;
        record.work.note = work.note;
        marker().addResult(record, scorecard);
        if (record = book_->records().keep(record); !record.aside.empty()) {
            out_ << lineFor(record);
        }
    }
    return scorecard.overall();
}

Verdict Grading::markMany(std::size_t count, const std::function<Record(std::size_t)>& next) {
    ClassTally tally;
    std::map<std::size_t, std::string> lines;  // Those that wait for an earlier student's.
    std::size_t shown = 0;
    const auto done = [&](std::size_t index, const Record& marked) {
        const Record record = book_ ? book_->records().keep(marked) : marked;
        tally.add(record.scorecard);
        lines[index] = lineFor(record);
        showProgress("", console_);
        for (; lines.count(shown) > 0; lines.erase(shown++)) {
            out_ << lines[shown];
        }
        console_.flush();
        showProgress("Checked " + std::to_string(shown + lines.size()) + " of " +
                         std::to_string(count) + "...",
                     console_);
    };
    showProgress("Checking...", console_);
    marker().markAll(count, next, done);
    showProgress("", console_);
    out_ << tally.summary();
    return tally.overall();
}

Verdict Grading::markWhatWasGiven() {
    if (intake_ && !intake_->isAClass()) {
        return markOne();
    }
    if (intake_) {
        out_ << wrap(intake_->assumption(), 79);
        return markMany(submissions_.size(), [this](std::size_t index) {
            const Submission& submission = submissions_[index];
            return admit(workIn(submission, assignment_),
                         arguments_.target + '/' + submission.student.name,
                         submissions_.size() == 1);
        });
    }
    const std::string sources = book_->stem() + beside::SOURCES;
    const std::string target = placeOf(arguments_.target, arguments_.csvFile);
    Strings keys;
    for (const auto& [key, known] : book_->records().outlines()) {
        const std::string place = placeOf(sources + known.folder, arguments_.csvFile);
        if ((liesIn(target, place) || liesIn(place, target)) &&
            fileKind(sources + known.folder) == FileKind::Folder) {
            keys.push_back(key);
        }
    }
    if (keys.empty() || fileKind(arguments_.target) == FileKind::Missing) {
        throw InputError(arguments_.target +
                         " is no student's folder. Each has the name of their page in " +
                         book_->stem() + beside::PAGES);
    }
    return markMany(keys.size(), [&](std::size_t index) {
        const Record& known = book_->records().outlines().at(keys[index]);
        Record record = book_->records().admitMended(
            keys[index],
            workIn({known.work.student, filesOf(sources + known.folder)}, assignment_));
        if (record.needsMarking()) {
            record.terms = terms_.digest();
        }
        return record;
    });
}

// A new rubric is for the whole class, whose code is in the records.
void Grading::markWhatHasOtherTerms() {
    Strings keys;
    for (const auto& [key, known] : book_->records().outlines()) {
        if (!known.isCarriedOver && known.terms != terms_.digest() &&
            book_->records().latest(key).isMarked()) {
            keys.push_back(key);
        }
    }
    if (keys.empty()) {
        return;
    }
    out_ << "\nThe rubric, the flags or the seed have changed, so these are marked again:\n";
    markMany(keys.size(), [&](std::size_t index) {
        Record record = book_->records().latest(keys[index]);
        record.terms = terms_.digest();
        record.scorecard = Scorecard();
        return record;
    });
}

// Gives false if a mark was refused that was wanted for the grade book.
bool Grading::publish() {
    const Standings standings = book_->renew();
    int finals = 0;
    Strings refused;
    Strings changed;
    for (const Standing& standing : standings) {
        finals += static_cast<int>(standing.finalMark.has_value());
        if (standing.needsAnotherLook) {
            changed.push_back(standing.student.name);
        }
        if (standing.isRefused) {
            refused.push_back("Row " + std::to_string(standing.rowNumber) + ", " +
                              standing.student.name + ": " + standing.why);
        }
    }
    std::string report;
    if (gradeBook_) {
        report = gradeBook_->fill(standings, book_->ledger(), terms_);
        save(terms_, termsFileOf(arguments_.csvFile));
    }
    out_ << '\n'
         << arguments_.csvFile << " has a final mark for " << finals << " of "
         << countOf(static_cast<int>(standings.size()), "student") << ".\n"
         << listOf("These were refused:", refused)
         << listOf("These have changed since you gave your points, so look at them again:", changed)
         << listOf("You have edited these cells, so they were kept. Empty one to have ours back:",
                   book_->editedCells());
    out_ << writeFeedback(*book_, standings, terms_, assignment_.title) << report;
    return refused.empty() || !gradeBook_;
}

int Grading::run() {
    Verdict verdict = Verdict::Passed;
    try {
        if (!arguments_.target.empty()) {
            verdict = markWhatWasGiven();
        }
        if (book_) {
            markWhatHasOtherTerms();
        }
    } catch (...) {
        // What has been marked so far goes into the table, after Ctrl-C too.
        if (book_) {
            book_->renew();
            removeFile(book_->stem() + beside::FOR_CANVAS);
            console_.err << "\nThe run has stopped early. The same command goes on from here.\n";
        }
        throw;
    }
    if (book_ && !publish()) {
        return 2;
    }
    if (verdict == Verdict::Passed) {
        return 0;
    }
    return verdict == Verdict::Failed ? 1 : 3;
}

}  // namespace course
