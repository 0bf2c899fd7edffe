#include "classroom/table/MarksTable.h"

namespace course {
namespace {

using namespace gridgames;

// There are none if it is yet to be made.
std::string bytesOfMarks(const std::string& fileName) {
    const std::string folder = folderOf(withSlashes(fileName));
    if (!folder.empty() && fileKind(folder) != FileKind::Folder) {
        throw InputError("cannot write " + fileName + ": there is no such folder");
    }
    const FileKind kind = fileKind(fileName);
    if (kind == FileKind::Folder || kind == FileKind::Special) {
        throw InputError(fileName + " was left alone, since it is not a table");
    }
    return kind == FileKind::Missing ? "" : readFile(fileName);
}

// A slip such as `--csv mine.cpp` must not cost anybody a file.
CsvTable tableOfMarks(const std::string& fileName, const std::string& bytes) {
    if (bytes.empty()) {
        return {std::string(heading::STUDENT) + ',' + heading::FINAL_MARK, {heading::STUDENT}};
    }
    try {
        CsvTable table(bytes, {heading::KEY, heading::CANVAS_ID});
        // If one of the teacher's were simply added again, what they had entered would not count.
        Strings needed = {heading::STUDENT};
        if (table.column(heading::KEY) || table.column(heading::FINAL_MARK)) {
            append(needed, {heading::ADDED, heading::REMARKS, heading::OWN_MARK});
        } else if (table.column(heading::MARK) && table.column(heading::OUT_OF)) {
            append(needed, {heading::FILE_NAME, heading::OWN_MARK});
        } else {
            needed.emplace_back(heading::FILE_NAME);
        }
        for (const std::string& name : needed) {
            if (!table.column(name)) {
                throw InputError("it has no column " + name +
                                 ". If it is a table of this program's, put that heading back");
            }
        }
        return table;
    } catch (const InputError& error) {
        throw InputError(fileName + " was left alone, since " + error.what());
    }
}

// Other settings give a check another sentence, which the rubric of an earlier run has as a
// comment.
void renameColumnOf(const Rule& rule, CsvTable& csv, RecordFolder& records) {
    for (int run = records.lastRunNumber(); run >= 0 && !csv.column(rule.sentence); --run) {
        for (const std::string& line : linesOf(records.run(run).settings.rubric)) {
            if (!startsWith(line, rule.name + ' ')) {
                continue;
            }
            if (const std::optional<std::size_t> column =
                    csv.column(line.substr(line.find('#') + 1))) {
                csv.rename(*column, rule.sentence);
            }
        }
    }
}

}  // namespace

MarksTable::MarksTable(GradedClass& graded)
    : fileName_(graded.table),
      bytes_(bytesOfMarks(fileName_)),
      csv_(tableOfMarks(fileName_, bytes_)),
      hadKeys_(csv_.column(heading::KEY).has_value()),
      teachersHeadings_({heading::STUDENT, heading::CANVAS_ID, heading::OTHER_ID, heading::ADDED,
                         heading::REMARKS, heading::OWN_MARK}) {
    csv_.switchToUtf8();
    for (const Rule& rule : graded.assignment.rubric) {
        renameColumnOf(rule, csv_, graded.records);
    }
    std::set<std::size_t> ours;
    for (const std::string& name : headingsFor(graded.assignment)) {
        const std::optional<std::size_t> column = csv_.column(name);
        columns_[name] = column ? *column : csv_.addColumn(name);
        ours.insert(columns_[name]);
    }
    for (std::size_t column = 0; column < csv_.columns(); ++column) {
        const std::string name = csv_.text(0, column);
        if (ours.count(column) == 0 && !name.empty() && columns_.emplace(name, column).second) {
            teachersHeadings_.push_back(name);
        }
    }
}

std::string MarksTable::nameOfRow(std::size_t row) const {
    return "Row " + std::to_string(csv_.numberOf(row));
}

Cells MarksTable::cellsIn(std::size_t row) const {
    Cells cells;
    for (const auto& [name, column] : columns_) {
        cells[name] = csv_.text(row, column);
    }
    return cells;
}

void MarksTable::set(std::size_t row, const std::string& heading, const std::string& text) {
    if (columns_.count(heading) == 0) {
        columns_[heading] = csv_.addColumn(heading);
    }
    csv_.set(row, columns_[heading], text);
}

bool MarksTable::save() const {
    const std::string bytes = csv_.bytes();
    if (bytesOfMarks(fileName_) != bytes_) {
        return false;
    }
    try {
        if (bytes != bytes_) {
            replaceFile(fileName_, bytes);
        }
    } catch (const IoError& error) {
        throw IoError(
            "cannot write " + fileName_ + ": " + error.what() +
            ". If it is open in a spreadsheet, close it and run this again. No result is lost");
    }
    return true;
}

std::optional<MarkingSettings> settingsOfTable(const std::string& fileName,
                                               const std::vector<Assignment>& known) {
    const std::string bytes = bytesOfMarks(fileName);
    std::optional<MarkingSettings> stored = storedSettingsOf(fileName);
    if (bytes.empty()) {
        return stored;
    }
    const CsvTable table = tableOfMarks(fileName, bytes);
    const std::string records = output::stemOf(fileName) + output::RECORDS;
    if (!stored && table.column(heading::KEY)) {
        throw InputError(fileName + " was left alone, since its folder " + records +
                         " is missing. Give the table its old name, or bring that folder. To go on "
                         "with no more than its cells, delete the column Key");
    }
    // Release 1.2.0 stored none, but each assignment has words of its own for its first check.
    MarkingSettings settings = stored.value_or(MarkingSettings());
    for (const Assignment& assignment : known) {
        if (table.column(assignment.rubric[0].sentence)) {
            settings.assignment = assignment.name;
        }
    }
    if (stored && stored->assignment != settings.assignment) {
        throw InputError(fileName + " was left alone, since " + records +
                         " is for another assignment. Give the table another name");
    }
    return settings;
}

bool hasARowFor(const std::string& folder, const std::string& fileName) {
    const CsvTable table = tableOfMarks(fileName, bytesOfMarks(fileName));
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (endsWith('/' + normalPath(folder), '/' + table.text(row, heading::STUDENT))) {
            return true;
        }
    }
    return false;
}

std::set<std::string> studentsWithAMark(const std::string& fileName) {
    using namespace heading;
    const CsvTable table = tableOfMarks(fileName, bytesOfMarks(fileName));
    std::set<std::string> students;
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (!table.text(row, MARK).empty()) {
            students.insert(
                {table.text(row, STUDENT), table.text(row, CANVAS_ID), table.text(row, OTHER_ID)});
        }
    }
    students.erase("");
    return students;
}

// Release 2.0.0 may have left a folder -new.
bool isBesideATable(const File& file) {
    for (const char* const ending : {output::RECORDS, output::PAGES, output::FEEDBACK,
                                     output::SOURCES, output::OLD, output::FOR_CANVAS, "-new/"}) {
        const std::string stem = file.path.substr(0, file.path.rfind(ending));
        if (has(file.name, ending) && (fileKind(stem + ".csv") == FileKind::Ordinary ||
                                       fileKind(stem + output::RECORDS) == FileKind::Folder)) {
            return true;
        }
    }
    return false;
}

}  // namespace course
