#include "classroom/Publishing.h"

#include <algorithm>
#include <ostream>

#include "classroom/feedback/Feedback.h"
#include "classroom/feedback/OutputFiles.h"
#include "classroom/records/Digest.h"
#include "classroom/table/StudentRows.h"

namespace course {
namespace {

using namespace gridgames;

// An edit there may be a teacher's unfinished mending, unless the student has other code now.
std::set<std::string> foldersOfUnchangedSources(const RunRecord& run, GradedClass& graded) {
    std::set<std::string> folders;
    for (const auto& [key, last] : graded.records.lastRun().rows) {
        if (graded.records.outlines().count(key) > 0 &&
            (last.work == run.rows.at(key).work ||
             sourcesOf(graded.records.work(key, last.work).work) ==
                 sourcesOf(graded.records.latest(key).work))) {
            folders.insert(graded.stem + output::SOURCES +
                           graded.records.outlines().at(key).folder);
        }
    }
    return folders;
}

void addTheFilledCopy(const FilledCopy& copy, FileTexts& files, GradedClass& graded) {
    files[copy.fileName] = copy.bytes;
    const std::string before =
        fileKind(copy.fileName) == FileKind::Ordinary ? readFile(copy.fileName) : copy.bytes;
    if (before != copy.bytes && !graded.records.hasWritten(before)) {
        keepACopy(copy.fileName, nameOf(withSlashes(copy.fileName)), before, graded);
    }
}

int countOfRows(RowStatus status, const std::vector<StudentMark>& marks) {
    return static_cast<int>(std::count_if(
        marks.begin(), marks.end(),
        [status](const StudentMark& mark) { return mark.finalMark.status == status; }));
}

std::string summaryOf(const std::vector<StudentMark>& marks, const GradedClass& graded) {
    Lists lists;
    for (const StudentMark& mark : marks) {
        const std::string line = mark.nameOfRow + ": " + mark.finalMark.whyItWaits;
        if (mark.finalMark.status == RowStatus::Refused ||
            mark.finalMark.status == RowStatus::InDoubt) {
            lists["These were refused:"].push_back(line);
        } else if (mark.finalMark.status == RowStatus::NeedsOk) {
            lists["These wait until you have looked at them:"].push_back(line);
        }
    }
    return '\n' + graded.table + " has a final mark for " +
           std::to_string(countOfRows(RowStatus::Final, marks)) + " of " +
           countOf(static_cast<int>(marks.size()), "student") + ".\n" + graded.notices.text() +
           textOf(lists) + "To read the work, open " + graded.stem + output::PAGES +
           "index.html.\n";
}

}  // namespace

std::unique_ptr<GradedClass> openClass(const Plan& plan, std::optional<GradeBook>& gradeBook) {
    if (plan.arguments.csvFile.empty()) {
        return nullptr;
    }
    auto graded = std::make_unique<GradedClass>(plan.arguments.csvFile, plan.assignment);
    MarksTable table(*graded);
    const std::vector<StudentRow> rows = studentRowsIn(table, *graded);
    // Only the total of its rows can show that such a table's rubric was not the usual one.
    if (plan.isRubricUnknown) {
        for (const StudentRow& row : rows) {
            if (const WorkRecord record = graded->records.latest(row.key); record.isMarked()) {
                graded->outOf = record.scorecard.outOf();
            }
        }
        if (plan.mode != Mode::TableOnly &&
            pointsText(graded->outOf) != pointsText(totalOf(plan.assignment.rubric))) {
            throw InputError(
                graded->table + " was marked out of " + pointsText(graded->outOf) +
                ". Give its rubric with --rubric once more, and it is kept from then on");
        }
    }
    RunRecord run = graded->records.lastRun();
    run.settings = plan.settings;
    if (gradeBook) {
        gradeBook->takeMarksOutOf(graded->outOf,
                                  plan.arguments.scale ? Scaling::Allowed : Scaling::Refused);
        run.roster = gradeBook->roster();
    }
    graded->records.add(run);
    return graded;
}

// Wherever it is stopped, the next run can tell our files from a person's. So copies and notices
// are saved first, then the run's record, and only then what that record describes.
bool publish(GradedClass& graded, const std::optional<GradeBook>& gradeBook, std::ostream& out) {
    MarksTable table(graded);
    RunRecord run = graded.records.lastRun();
    const std::vector<StudentMark> marks = updateTable(table, run, graded);
    const FilledCopy copy = gradeBook ? gradeBook->fill(marks, run) : FilledCopy();
    FileTexts files = feedbackFiles(marks, run, graded);
    if (gradeBook) {
        addTheFilledCopy(copy, files, graded);
    }
    run.files.clear();
    for (const auto& file : files) {
        run.files.push_back(digestOf(file.second));
    }
    std::sort(run.files.begin(), run.files.end());

    removeFile(graded.stem + output::FOR_CANVAS);
    files = makeRoomFor(std::move(files), foldersOfUnchangedSources(run, graded), graded);
    graded.records.add(run);
    for (const StudentMark& mark : marks) {
        if (!mark.keepsItsCells) {
            table.set(mark.row, heading::KEY, keyCellOf(mark.key, graded.records.lastRunNumber()));
        }
    }
    if (!table.save()) {
        return publish(graded, gradeBook, out);
    }
    writeFiles("", files);
    const std::string onTheZip = writeZipForCanvas(marks, run, graded);
    if (out << summaryOf(marks, graded) << onTheZip << copy.report << std::flush) {
        graded.notices.markAsShown();
    }
    return !gradeBook ||
           countOfRows(RowStatus::Refused, marks) + countOfRows(RowStatus::InDoubt, marks) == 0;
}

}  // namespace course
