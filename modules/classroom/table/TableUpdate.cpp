#include "classroom/table/TableUpdate.h"

#include <algorithm>
#include <utility>

#include "classroom/OutputPaths.h"
#include "classroom/table/Columns.h"
#include "classroom/table/MarksTable.h"
#include "classroom/table/OldRow.h"
#include "core/internal/Unicode.h"
#include "core/internal/system/Files.h"
#include "course/judge/Report.h"

namespace course {
namespace {

using namespace gridgames;

FileLock lockOn(const std::string& fileName) {
    const std::string folder = output::stemOf(fileName) + output::RECORDS;
    makeFolders(folder);
    try {
        return FileLock(folder + "lock");
    } catch (const IoError& error) {
        throw IoError("cannot take " + fileName + ": " + error.what() +
                      ". Is another run using it?");
    }
}

// Those of a table that is gone, or that was another assignment's, are dropped.
RecordFolder recordsOf(const std::string& fileName, const Assignment& assignment) {
    const std::string folder = output::stemOf(fileName) + output::RECORDS;
    const std::string terms = termsFileOf(fileName);
    if (bytesOfMarks(fileName).empty() ||
        (fileKind(terms) == FileKind::Ordinary && loadTerms(terms).assignment != assignment.name)) {
        for (const std::string& name : filesIn(folder)) {
            if (endsWith(name, ".txt")) {
                removeFile(folder + name);
            }
        }
    }
    return RecordFolder(folder);
}

Strings headingsFor(const Assignment& assignment) {
    using namespace heading;
    Strings headings = {
        STUDENT,   FINAL_MARK, MARK,     WAITING,  WHY,      ADDED,     REMARKS,
        LATE,      NOTES,      OWN_MARK, OUT_OF,   DESIGN,   CANVAS_ID, OTHER_ID,
        FILE_NAME, KEY,        RESULT,   "Passed", "Failed", "Skipped", "Could not check"};
    for (const Rule& rule : assignment.rubric) {
        headings.push_back(rule.sentence);
    }
    return headings;
}

// What is left of a cell when a spreadsheet has saved it, even in an encoding with few letters.
std::string gistOf(const std::string& cell) {
    std::string gist;
    for (const char32_t character : decodeUtf8(plainValue(cell))) {
        gist += character < 128 ? static_cast<char>(character) : '?';
    }
    return gist;
}

// Writes our cells in one row, except those that hold something which we did not put there.
class Row {
public:
    Row(CsvTable& table, std::size_t row, const WorkRecord& record, Ledger& ledger)
        : table_(table),
          row_(row),
          shownKey_(table.text(row, heading::KEY)),
          key_(record.rowKey()),
          ledger_(ledger) {}

    // Text may be a student's. A word or a number is our own.
    void showText(const std::string& name, const std::string& text) {
        show(name, text, &CsvTable::setText);
    }
    void showPlain(const std::string& name, const std::string& word) {
        show(name, word, &CsvTable::setPlain);
    }

    const Strings& edited() const { return edited_; }

private:
    void show(const std::string& name, const std::string& value, decltype(&CsvTable::setText) set) {
        const std::size_t column = *table_.column(name);
        const std::string now = gistOf(table_.text(row_, column));
        if (now.empty() || now == gistOf(value) || ledger_.has(shownKey_ + name, now)) {
            (table_.*set)(row_, column, value);
            ledger_.note(key_ + name, gistOf(table_.text(row_, column)));
        } else {
            edited_.push_back(name);
        }
    }

    CsvTable& table_;
    std::size_t row_;
    std::string shownKey_;
    std::string key_;
    Ledger& ledger_;
    Strings edited_;
};

void showTheWork(Row& row, const WorkRecord& record, const Assignment& assignment) {
    const Work& work = record.work;
    const std::string& canvasId = work.student.canvasId;
    row.showText(heading::STUDENT, work.student.name);
    if (std::all_of(canvasId.begin(), canvasId.end(), isDigit)) {
        row.showPlain(heading::CANVAS_ID, canvasId);
    } else {
        row.showText(heading::CANVAS_ID, canvasId);
    }
    row.showText(heading::OTHER_ID, work.student.otherId);
    row.showText(heading::FILE_NAME, work.file);
    row.showText(heading::NOTES, record.scorecard.note);
    // Only Canvas says in a file's name whether it was late.
    if (!canvasId.empty()) {
        row.showPlain(heading::LATE, work.isLate ? "yes" : "no");
    }
    if (assignment.hasDesignDocument && work.documents) {
        row.showPlain(heading::DESIGN, work.documents->empty() ? "missing" : "yes");
    }
}

void showTheResult(Row& row, const WorkRecord& record, const Assignment& assignment) {
    const Scorecard& result = record.scorecard;
    const auto show = [&](const std::string& name, const std::string& word) {
        row.showPlain(name, record.isMarked() ? word : "");
    };
    row.showPlain(heading::RESULT,
                  wordFor(record.isMarked() ? result.overall() : Verdict::Unchecked));
    show(heading::MARK, pointsText(result.mark()));
    show(heading::OUT_OF, pointsText(result.outOf()));
    show(heading::WAITING, pointsText(result.pointsWaiting()));
    show("Passed", std::to_string(result.count(Verdict::Passed)));
    show("Failed", std::to_string(result.count(Verdict::Failed)));
    show("Skipped", std::to_string(result.count(Verdict::Skipped)));
    show("Could not check", std::to_string(result.count(Verdict::Unchecked)));
    for (std::size_t index = 0; index < assignment.rubric.size(); ++index) {
        show(assignment.rubric[index].sentence,
             index < result.results.size() ? wordFor(result.results[index].verdict) : "");
    }
}

// A teacher may have added a row of averages, which is nobody's.
bool isAStudents(const CsvTable& table, std::size_t row) {
    const Strings signs = {heading::KEY, heading::CANVAS_ID, heading::OTHER_ID, heading::FILE_NAME,
                           heading::OWN_MARK};
    return std::any_of(signs.begin(), signs.end(),
                       [&](const std::string& name) { return !table.text(row, name).empty(); }) &&
           !table.text(row, heading::STUDENT).empty();
}

}  // namespace

MarkBook::MarkBook(std::string fileName, const Assignment& assignment, MarkingSettings terms)
    : fileName_(std::move(fileName)),
      stem_(output::stemOf(fileName_)),
      assignment_(assignment),
      terms_(std::move(terms)),
      lock_(lockOn(fileName_)),
      records_(recordsOf(fileName_, assignment)),
      ledger_(stem_ + output::RECORDS + "ledger") {
    save(terms_, termsFileOf(fileName_));
    renew();
}

// A row has no key if an earlier release wrote it, or a teacher did.
std::string MarkBook::adopt(const CsvTable& table, std::size_t row, const Strings& keys) {
    const auto shows = [&](const char* name, const std::string& value) {
        return gistOf(table.text(row, name)) == gistOf(value);
    };
    for (const auto& [key, known] : records_.outlines()) {
        const Student& student = known.work.student;
        if (!isAmong(key, keys) && shows(heading::STUDENT, student.name) &&
            shows(heading::CANVAS_ID, student.canvasId) &&
            shows(heading::OTHER_ID, student.otherId)) {
            return shows(heading::FILE_NAME, known.work.file) ? known.rowKey() : key + "-1";
        }
    }
    std::string rowKey = carryOver(table, row, stem_, records_, ledger_).rowKey();
    for (const std::string& name : headingsFor(assignment_)) {
        ledger_.note(rowKey + name, gistOf(table.text(row, name)));
    }
    return rowKey;
}

// The student of each row, or nothing for a row that is nobody's. Adds the rows that are missing.
Strings MarkBook::keysOfRows(CsvTable& table) {
    const std::size_t column = *table.column(heading::KEY);
    const auto keyIn = [&](std::size_t row) {
        const std::string cell = table.text(row, column);
        const std::string key = cell.substr(0, cell.find('-'));
        if (!cell.empty() && !(key[0] == 'k' && key.size() == 13 && has(cell, "-"))) {
            throw InputError(
                fileName_ + " was left alone, since row " + std::to_string(table.numberOf(row)) +
                " has '" + cell +
                "' under Key. Has that cell been edited, or have its cells moved sideways?");
        }
        return records_.outlines().count(key) > 0 ? key : "";
    };
    Strings keys = {""};
    for (std::size_t row = 1; row < table.rows(); ++row) {
        keys.push_back(keyIn(row));
    }
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (keys[row].empty() && isAStudents(table, row)) {
            table.setPlain(row, column, adopt(table, row, keys));
            keys[row] = keyIn(row);
        }
    }
    // A row that is gone may have been lost by saving an older copy, so it always comes back,
    // unless the teacher made it.
    std::multimap<std::string, std::string> missing;
    for (const auto& [key, known] : records_.outlines()) {
        if (!isAmong(key, keys) && !(known.isImported && known.work.file.empty())) {
            missing.emplace(known.work.student.name, key);
        }
    }
    for (const auto& each : missing) {
        table.addRow();
        keys.push_back(each.second);
    }
    return keys;
}

// The row's key says which edition the teacher had before them when they saved it.
TypedPoints MarkBook::entryIn(const CsvTable& table, std::size_t row, const char* name,
                              const WorkRecord& record) {
    const std::string text = table.text(row, name);
    const std::string place = record.rowKey() + " is later than " + name;
    if (table.text(row, heading::KEY) != record.rowKey()) {
        ledger_.note(place, gistOf(text));
    }
    return {text, ledger_.has(place, gistOf(text))};
}

Standing MarkBook::fill(CsvTable& table, std::size_t row, const std::string& key,
                        bool isShownTwice) {
    const WorkRecord record = records_.latest(key);
    Row cells(table, row, record, ledger_);
    if (!record.isImported) {
        showTheWork(cells, record, assignment_);
        showTheResult(cells, record, assignment_);
    }
    Standing standing;
    standing.key = key;
    standing.rowNumber = table.numberOf(row);
    standing.student = record.work.student;
    standing.student.name = table.text(row, heading::STUDENT);
    if (standing.student.canvasId.empty() || isAmong(heading::CANVAS_ID, cells.edited())) {
        standing.student.canvasId = table.text(row, heading::CANVAS_ID);
    }
    standing.isRenamed = standing.student.name != record.work.student.name ||
                         standing.student.canvasId != record.work.student.canvasId ||
                         record.work.file.empty();
    standing.added = entryIn(table, row, heading::ADDED, record);
    standing.ownMark = entryIn(table, row, heading::OWN_MARK, record);
    standing.remarks = table.text(row, heading::REMARKS);

    const bool hasOtherTerms = record.isImported
                                   ? pointsText(record.scorecard.outOf()) != pointsText(outOf_)
                                   : record.terms != terms_.digest();
    const bool isMarkEdited =
        !ledger_.has(record.rowKey() + heading::MARK, gistOf(table.text(row, heading::MARK))) &&
        !table.text(row, heading::MARK).empty();
    if (isShownTwice) {
        standing.why = "Another row has the same Key. Delete one of them.";
    } else if (record.isMarked() && hasOtherTerms) {
        standing.why = "This was marked by another rubric than the table's. Grade it again.";
    } else if (isMarkEdited && standing.ownMark.text.empty()) {
        standing.why =
            "You have edited Mark. Put your number under Teacher's mark, or empty the cell.";
    } else {
        settle(standing, record, outOf_);
    }
    cells.showPlain(heading::FINAL_MARK, standing.finalMark ? pointsText(*standing.finalMark) : "");
    if (isAmong(heading::FINAL_MARK, cells.edited())) {
        standing.finalMark.reset();
        standing.why =
            "You have edited Final mark. Empty the cell, and put your number under Teacher's mark.";
    }
    cells.showText(heading::WHY, standing.why);
    table.setPlain(row, *table.column(heading::KEY), record.rowKey());
    for (const std::string& name : cells.edited()) {
        editedCells_.push_back(name + " in row " + std::to_string(standing.rowNumber));
    }
    return standing;
}

// If only some columns were sorted, one student's points lie beside another's key.
void MarkBook::requireWholeRows(const CsvTable& table, const Strings& keys) const {
    std::set<std::string> shown;
    std::set<std::string> displaced;
    for (std::size_t row = 1; row < table.rows(); ++row) {
        const std::string name = table.text(row, heading::STUDENT);
        if (!keys[row].empty() && !name.empty() &&
            name != records_.outlines().at(keys[row]).work.student.name) {
            shown.insert(name);
            displaced.insert(records_.outlines().at(keys[row]).work.student.name);
        }
    }
    if (const auto name =
            std::find_first_of(shown.begin(), shown.end(), displaced.begin(), displaced.end());
        name != shown.end()) {
        throw InputError(fileName_ + " was left alone, since " + *name +
                         " is beside another student's Key. If only some columns were sorted, undo "
                         "that, or sort the rest by Student too");
    }
}

void MarkBook::addTheColumns(CsvTable& table) {
    // Other settings give a check another sentence.
    for (const Rule& rule : assignment_.rubric) {
        for (std::size_t column = 0; column < table.columns() && !table.column(rule.sentence);
             ++column) {
            if (ledger_.has("heading of " + rule.name, table.text(0, column))) {
                table.rename(column, rule.sentence);
            }
        }
        ledger_.note("heading of " + rule.name, rule.sentence);
    }
    for (const std::string& name : headingsFor(assignment_)) {
        if (!table.column(name)) {
            table.addColumn(name);
        }
    }
}

Standings MarkBook::renew() {
    const std::string bytes = bytesOfMarks(fileName_);
    CsvTable table = tableOfMarks(fileName_, bytes);
    if (!bytes.empty() && !table.column(heading::KEY)) {
        writeFile(backupNameFor(stem_ + output::OLD + nameOf(withSlashes(fileName_)), bytes),
                  bytes);
    }
    table.switchToUtf8();
    addTheColumns(table);
    const Strings keys = keysOfRows(table);
    requireWholeRows(table, keys);
    outOf_ = totalOf(assignment_.rubric);
    for (const std::string& key : terms_.rubric.empty() ? keys : Strings()) {
        if (!key.empty() && records_.latest(key).isMarked()) {
            outOf_ = records_.latest(key).scorecard.outOf();
        }
    }
    editedCells_.clear();
    Standings standings;
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (!keys[row].empty()) {
            standings.push_back(
                fill(table, row, keys[row], std::count(keys.begin(), keys.end(), keys[row]) > 1));
        }
    }
    ledger_.save();
    const std::string renewed = table.bytes();
    if (bytesOfMarks(fileName_) != bytes) {
        return renew();  // The teacher has just saved it.
    }
    try {
        if (renewed != bytes) {
            replaceFile(fileName_, renewed);
        }
    } catch (const IoError& error) {
        throw IoError(
            "cannot write " + fileName_ + ": " + error.what() +
            ". If it is open in a spreadsheet, close it and run this again. No result is lost");
    }
    return standings;
}

}  // namespace course
