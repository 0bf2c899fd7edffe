#include "classroom/table/StudentRows.h"

#include <algorithm>
#include <set>

#include "classroom/table/OldRow.h"

namespace course {
namespace {

using namespace gridgames;

using Rows = std::vector<StudentRow>;

void addVersionsSince(int firstRun, StudentRow& row, GradedClass& graded) {
    RecordFolder& records = graded.records;
    // A row that no run wrote is compared with its work alone, as if nothing had been entered.
    if (!row.isFromARun) {
        Cells bare = cellsOf(records.work(row.key, row.shownWork), {}, graded.assignment);
        bare[heading::FINAL_MARK] = bare[heading::MARK];
        row.written.push_back(bare);
    }
    for (int run = firstRun; run <= records.lastRunNumber(); ++run) {
        const auto stored = records.run(run).rows.find(row.key);
        if (stored != records.run(run).rows.end()) {
            row.written.push_back(cellsOf(records.work(row.key, stored->second.work),
                                          stored->second, graded.assignment));
        }
    }
    row.written.erase(std::unique(row.written.begin(), row.written.end()), row.written.end());
}

// KEY-r7 is from run 7. Release 2.0.0 wrote KEY-3, for the student's third record.
void readTheKey(StudentRow& row, const MarksTable& table, GradedClass& graded) {
    const std::string cell = row.cells[heading::KEY];
    row.key = cell.substr(0, cell.find('-'));
    row.isFromARun = has(cell, "-r");
    const std::string digits = cell.substr(cell.find_last_not_of("0123456789") + 1);
    const int number = static_cast<int>(parseInRange(digits, 1, 1'000'000).value_or(0));
    const bool isKnown = graded.records.outlines().count(row.key) > 0 && number > 0 &&
                         (!row.isFromARun || graded.records.run(number).rows.count(row.key) > 0);
    if (!isKnown) {
        throw InputError(graded.table + " was left alone, since " + table.nameOfRow(row.index) +
                         " has '" + cell + "' under Key, which is not in " + graded.records.path() +
                         ". If that cell was edited or moved, put it back. Or else delete the row");
    }
    row.shownWork = row.isFromARun ? graded.records.run(number).rows.at(row.key).work : number;
    addVersionsSince(row.isFromARun ? number : 1, row, graded);
}

// Sorting only some columns takes a cell from one student's row, and puts it in another's.
bool isPartlySorted(const Rows& keyed, const Rows& keyless) {
    using namespace heading;
    for (const char* const name : {STUDENT, CANVAS_ID, OTHER_ID, FILE_NAME, MARK}) {
        std::set<std::string> lost;
        for (const StudentRow& row : keyed) {
            for (const Cells& cells : row.isNew(name) ? row.written : std::vector<Cells>()) {
                lost.insert(plainValue(cellIn(cells, name)));
            }
        }
        lost.erase("");
        const auto hasOne = [&](const StudentRow& row) {
            return row.isNew(name) && lost.count(plainValue(cellIn(row.cells, name))) > 0;
        };
        if (std::any_of(keyed.begin(), keyed.end(), hasOne) ||
            std::any_of(keyless.begin(), keyless.end(), hasOne)) {
            return true;
        }
    }
    return false;
}

std::string doubtAbout(const StudentRow& row, bool isTwice, bool isTableTorn) {
    if (isTwice) {
        return "Another row has the same Key. Delete one of them, or empty the Key of a copy.";
    }
    const bool hasChanged = std::any_of(row.cells.begin(), row.cells.end(), [&](const auto& cell) {
        return cell.first != heading::KEY && row.isNew(cell.first);
    });
    if (isTableTorn && hasChanged) {
        return "Only some columns seem to have been sorted, so these cells may be another "
               "student's. Undo that, or delete this row to have it back as it was.";
    }
    const Cells& before = row.written.front();
    for (const char* const column : {heading::CANVAS_ID, heading::OTHER_ID}) {
        if (row.isNew(heading::STUDENT) && row.isNew(column) && !cellIn(before, column).empty() &&
            !cellIn(row.cells, column).empty()) {
            return "This row has the Key of " + cellIn(before, heading::STUDENT) +
                   ", but another name and ID. For another student, empty the Key.";
        }
    }
    return "";
}

// A row of totals has a name and marks too, but no ID, and the grade book does not know it.
bool isAStudents(const Cells& cells, const std::vector<Student>& roster) {
    using namespace heading;
    const std::string name = cellIn(cells, STUDENT);
    const bool isInTheBook =
        std::any_of(roster.begin(), roster.end(), [&name](const Student& each) {
            return isAmong(plainValue(name), {plainValue(each.name), plainValue(each.canvasId),
                                              plainValue(each.otherId)});
        });
    const auto hasCell = [&cells](const char* column) { return !cellIn(cells, column).empty(); };
    return !name.empty() && (hasCell(CANVAS_ID) || hasCell(OTHER_ID) || hasCell(FILE_NAME) ||
                             (hasCell(OWN_MARK) && isInTheBook));
}

// The student whom it names, unless they have a row already. Or else a new one.
void findTheStudent(StudentRow& row, const std::multiset<std::string>& taken,
                    const MarksTable& table, GradedClass& graded) {
    using namespace heading;
    const auto shows = [&row](const char* name, const std::string& value) {
        return isSavedAs(value, cellIn(row.cells, name));
    };
    for (const auto& [key, known] : graded.records.outlines()) {
        const Student& student = known.work.student;
        const bool hasTheIds = known.work.file.empty() ||
                               (shows(OTHER_ID, student.otherId) &&
                                (student.canvasId.empty() || shows(CANVAS_ID, student.canvasId)));
        if (row.key.empty() && shows(STUDENT, student.name) && hasTheIds && taken.count(key) == 0) {
            row.key = key;
            const WorkRecord latest = graded.records.latest(key);
            if (shows(FILE_NAME, latest.work.file) &&
                shows(MARK, pointsText(latest.scorecard.mark()))) {
                row.shownWork = latest.number;
            }
        }
    }
    if (row.key.empty()) {
        // In a table with keys the teacher has added it, so its IDs are entries that they may
        // correct.
        const Cells added = {{STUDENT, row.cells[STUDENT]}};
        row.key = importRow(table.hadKeys() ? added : row.cells, graded);
    }
    addVersionsSince(1, row, graded);
}

void addMissingRows(Rows& rows, const std::multiset<std::string>& present, MarksTable& table,
                    GradedClass& graded) {
    std::multimap<std::string, std::string> keysByName;
    const std::map<std::string, RowRecord>& last = graded.records.lastRun().rows;
    for (const auto& [key, known] : graded.records.outlines()) {
        // A row that the teacher added is worth having back only for what they entered in it.
        const bool hasEntries = last.count(key) > 0 && !last.at(key).entries.empty();
        if (present.count(key) == 0 &&
            (!known.isImported || !known.work.file.empty() || hasEntries)) {
            keysByName.emplace(known.work.student.name, key);
        }
    }
    for (const auto& each : keysByName) {
        StudentRow& row = rows.emplace_back();
        row.index = table.addRow();
        row.key = each.second;
        row.isFromARun = true;
        row.written = {Cells()};
    }
}

}  // namespace

bool StudentRow::isNew(const std::string& heading) const {
    return std::none_of(written.begin(), written.end(), [&](const Cells& version) {
        return isSavedAs(cellIn(version, heading), cellIn(cells, heading));
    });
}

Rows studentRowsIn(MarksTable& table, GradedClass& graded) {
    Rows rows;
    Rows keyless;
    std::multiset<std::string> keys;
    for (std::size_t index = 1; index < table.rows(); ++index) {
        StudentRow row;
        row.index = index;
        row.cells = table.cellsIn(index);
        if (row.cells[heading::KEY].empty()) {
            keyless.push_back(row);
        } else {
            readTheKey(row, table, graded);
            keys.insert(row.key);
            rows.push_back(row);
        }
    }
    const bool isTorn = isPartlySorted(rows, keyless);
    for (StudentRow& row : rows) {
        row.doubt = doubtAbout(row, keys.count(row.key) > 1, isTorn);
    }
    for (StudentRow& row : keyless) {
        if (isAStudents(row.cells, graded.records.lastRun().roster) && !isTorn) {
            findTheStudent(row, keys, table, graded);
            keys.insert(row.key);
            rows.push_back(row);
        } else if (!row.cells[heading::OWN_MARK].empty()) {
            graded.notices.add(
                "These rows count as a student's only with an ID, or a name that the grade book "
                "has:",
                table.nameOfRow(row.index) + ", " + row.cells[heading::STUDENT]);
        }
    }
    addMissingRows(rows, keys, table, graded);
    std::sort(rows.begin(), rows.end(), [](const StudentRow& one, const StudentRow& other) {
        return one.index < other.index;
    });
    return rows;
}

std::string keyCellOf(const std::string& key, int run) {
    return key + "-r" + std::to_string(run);
}

}  // namespace course
