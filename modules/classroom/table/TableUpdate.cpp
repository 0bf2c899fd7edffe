#include "classroom/table/TableUpdate.h"

#include <algorithm>

#include "classroom/feedback/OutputFiles.h"
#include "classroom/table/CanvasIds.h"
#include "classroom/table/StudentRows.h"

namespace course {
namespace {

// Those of the table, and any that it has lost.
Strings teachersHeadings(const MarksTable& table, const RowRecord& stored) {
    Strings headings = table.teachersHeadings();
    for (const auto& entry : stored.entries) {
        if (!isAmong(entry.first, headings)) {
            headings.push_back(entry.first);
        }
    }
    return headings;
}

// Only a cell that is new counts, so a row from an older table undoes nothing.
void takeTheEntries(const StudentRow& row, const MarksTable& table, RowRecord& stored) {
    // Release 2.0.0 emptied the final mark where an entry was from before the row's record.
    const bool hadWaited = !row.isFromARun && !cellIn(row.cells, heading::KEY).empty() &&
                           cellIn(row.cells, heading::FINAL_MARK).empty();
    const int typedBeside = hadWaited ? std::max(row.shownWork - 1, 1) : row.shownWork;
    for (const std::string& name : teachersHeadings(table, stored)) {
        if (!row.isNew(name)) {
            continue;
        }
        stored.entries[name] = {cellIn(row.cells, name), typedBeside};
        if (stored.entries[name].text.empty()) {
            stored.entries.erase(name);
        }
        if (name == heading::ADDED || name == heading::OWN_MARK) {
            stored.typedOver.clear();
        }
    }
}

// A mark that is typed over ours cannot stay there, but ours must not go to the student instead.
FinalMark decide(const StudentRow& row, const WorkRecord& record, RowRecord& stored,
                 GradedClass& graded) {
    FinalMark finalMark = finalMarkOf(record, stored, graded);
    const std::string ours = finalMark.text();
    const bool isCurrent = row.written.size() == 1 && (row.isFromARun || record.isMarked());
    for (const std::string name : {heading::MARK, heading::FINAL_MARK}) {
        const std::string cell = cellIn(row.cells, name);
        if (isCurrent && !cell.empty() && row.isNew(name) && !isSavedAs(ours, cell)) {
            stored.typedOver = cell + " under " + name;
            finalMark = finalMarkOf(record, stored, graded);
        }
    }
    return finalMark;
}

StudentMark markOfRow(const StudentRow& row, const MarksTable& table, RowRecord& stored,
                      GradedClass& graded) {
    const WorkRecord record = graded.records.latest(row.key);
    StudentMark mark;
    mark.key = row.key;
    mark.row = row.index;
    mark.keepsItsCells = !row.doubt.empty();
    stored.work = record.number;
    if (mark.keepsItsCells) {
        mark.finalMark = {RowStatus::InDoubt, row.doubt};
    } else {
        takeTheEntries(row, table, stored);
        mark.finalMark = decide(row, record, stored, graded);
    }
    const Student& known = record.work.student;
    Cells cells = cellsOf(record, stored, graded.assignment);
    mark.student = {cells[heading::STUDENT], withoutDecimals(cells[heading::CANVAS_ID]),
                    cells[heading::OTHER_ID]};
    mark.isRenamed = mark.student.name != known.name || mark.student.canvasId != known.canvasId ||
                     record.work.file.empty();
    mark.nameOfRow = table.nameOfRow(row.index) + ", " +
                     (mark.keepsItsCells ? cellIn(row.cells, heading::STUDENT) : mark.student.name);
    return mark;
}

void noteAnyChange(const StudentRow& row, const StudentMark& mark, const RowRecord& now,
                   GradedClass& graded) {
    const std::map<std::string, RowRecord>& last = graded.records.lastRun().rows;
    // Only the row itself knows the final mark that release 2.0.0 gave.
    const bool isKnown = last.count(row.key) > 0;
    const std::string before =
        isKnown ? last.at(row.key).finalMark : cellIn(row.cells, heading::FINAL_MARK);
    if ((isKnown || !cellIn(row.cells, heading::KEY).empty()) &&
        !isSavedAs(before, now.finalMark)) {
        graded.notices.add(
            "These final marks have changed, so import no grade book from an earlier run:",
            mark.student.name + ": " + (before.empty() ? "none" : before) + " to " +
                (now.finalMark.empty() ? "none" : now.finalMark));
    }
}

// Gives whether it has replaced anything that the records do not have.
bool writeRow(const StudentRow& row, const StudentMark& mark, const RowRecord& stored,
              MarksTable& table, GradedClass& graded) {
    Cells cells = {{heading::FINAL_MARK, ""}, {heading::WHY, stored.whyItWaits}};
    if (!mark.keepsItsCells) {
        cells = cellsOf(graded.records.latest(row.key), stored, graded.assignment);
        for (const std::string& name : table.teachersHeadings()) {
            cells.emplace(name, "");
        }
    }
    bool hasReplacedAnEdit = false;
    for (const auto& [name, text] : cells) {
        const std::string cell = cellIn(row.cells, name);
        if (cell == text || (isNumeric(cell) && isSavedAs(text, cell))) {
            continue;
        }
        table.set(row.index, name, text);
        if (isSavedAs(text, cell)) {
            continue;
        }
        if (stored.entries.count(name) > 0 ||
            (isAmong(name, table.teachersHeadings()) && !cell.empty())) {
            graded.notices.add(
                "The table lacked your latest entries, so these are back as you left them:",
                mark.nameOfRow + ": " + name + " is '" + text + "'");
        } else if (!cell.empty() && row.isNew(name)) {
            hasReplacedAnEdit = true;
            // Another release has other words for why a row waits.
            if (row.isFromARun || name != heading::WHY) {
                graded.notices.add("These cells are the checker's, and have been made afresh:",
                                   mark.nameOfRow + ": " + name + " was '" + cell + "'");
            }
        }
    }
    return hasReplacedAnEdit;
}

// A spreadsheet does not say which encoding it has saved in, so the teacher must check our guess.
bool noteAnyAccents(const MarksTable& table, GradedClass& graded) {
    const bool isAGuess = codePageOf(table.bytesAsRead()) == CodePage::Windows1252;
    for (std::size_t row = 1; isAGuess && row < table.rows(); ++row) {
        for (const auto& [name, text] : table.cellsIn(row)) {
            if (std::any_of(text.begin(), text.end(),
                            [](char byte) { return (byte & 0x80) != 0; })) {
                graded.notices.add(
                    "The table was read as Windows-1252. If these look wrong, retype "
                    "them and save it as CSV UTF-8:",
                    table.nameOfRow(row) + ", " + name + ": " + text);
            }
        }
    }
    return isAGuess;
}

Strings cellsOfOtherRows(const MarksTable& table, const std::vector<StudentRow>& rows) {
    std::vector<bool> isAStudents(table.rows());
    for (const StudentRow& row : rows) {
        isAStudents[row.index] = true;
    }
    Strings cells;
    for (std::size_t index = 1; index < table.rows(); ++index) {
        for (const auto& [name, text] : isAStudents[index] ? Cells() : table.cellsIn(index)) {
            if (!text.empty()) {
                cells.push_back(table.nameOfRow(index) + ", " + name + ": " + text);
            }
        }
    }
    return cells;
}

}  // namespace

std::vector<StudentMark> updateTable(MarksTable& table, RunRecord& run, GradedClass& graded) {
    bool needsACopy = noteAnyAccents(table, graded);
    const std::vector<StudentRow> rows = studentRowsIn(table, graded);
    run.otherRows = cellsOfOtherRows(table, rows);
    std::vector<StudentMark> marks;
    marks.reserve(rows.size());
    for (const StudentRow& row : rows) {
        marks.push_back(markOfRow(row, table, run.rows[row.key], graded));
    }
    checkCanvasIds(marks, graded);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const StudentRow& row = rows[index];
        const FinalMark& finalMark = marks[index].finalMark;
        RowRecord& stored = run.rows[row.key];
        stored.finalMark = finalMark.text();
        stored.whyItWaits = finalMark.whyItWaits;
        noteAnyChange(row, marks[index], stored, graded);
        const bool isOfAnEarlierRelease =
            !row.isFromARun && !cellIn(row.cells, heading::FILE_NAME).empty();
        if (writeRow(row, marks[index], stored, table, graded) || isOfAnEarlierRelease) {
            needsACopy = true;
        }
    }
    if (needsACopy) {
        keepACopy(graded.table, nameOf(withSlashes(graded.table)), table.bytesAsRead(), graded);
    }
    return marks;
}

}  // namespace course
