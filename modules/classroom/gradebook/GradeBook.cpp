#include "classroom/gradebook/GradeBook.h"

#include <algorithm>

#include "classroom/gradebook/BookColumns.h"

namespace course {
namespace {

using namespace gridgames;

CsvTable exportIn(const std::string& fileName) {
    if (fileKind(fileName) != FileKind::Ordinary) {
        throw InputError(fileName + ": there is no such file");
    }
    try {
        return {readFile(fileName), {"ID", "Username"}};
    } catch (const InputError& error) {
        throw InputError(fileName + " is no export from Canvas or Blackboard, since " +
                         error.what());
    }
}

enum class BookCell { Empty, Points, Excused, Status, Word };

// Blackboard's "Needs Grading(20.00)" hides the mark of an earlier attempt, so it is not empty.
BookCell kindOfCell(const std::string& cell) {
    const std::string text = lowerCase(cell);
    if (isAmong(text, {"", "needs grading", "needs marking"})) {
        return BookCell::Empty;
    }
    if (startsWith(text, "needs ") || startsWith(text, "in progress") || text == "n/a") {
        return BookCell::Status;
    }
    if (isAmong(text, {"ex", "exempt", "excused"})) {
        return BookCell::Excused;
    }
    return isNumeric(text) ? BookCell::Points : BookCell::Word;
}

}  // namespace

GradeBook::GradeBook(const std::string& fileName, const std::string& column,
                     const Assignment& assignment)
    : fileName_(fileName),
      book_(exportIn(fileName)),
      ids_(book_.column("ID")),
      usernames_(book_.column(book_.column("Username") ? "Username" : "SIS Login ID")),
      column_(columnToFill(book_, column, assignment)) {
    requirePoints();
}

bool GradeBook::isAStudent(std::size_t row) const {
    return !book_.text(row, ids_).empty() || !book_.text(row, usernames_).empty();
}

std::vector<Student> GradeBook::roster() const {
    std::vector<Student> students;
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (isAStudent(row)) {
            students.push_back({book_.text(row, "Student"), withoutDecimals(book_.text(row, ids_)),
                                book_.text(row, usernames_)});
        }
    }
    return students;
}

// Blackboard says in the heading how it shows a column. In Canvas only the cells tell.
void GradeBook::requirePoints() const {
    const std::string heading = book_.text(0, column_);
    std::map<BookCell, Strings> cells;
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (isAStudent(row)) {
            cells[kindOfCell(book_.text(row, column_))].push_back(book_.text(row, column_));
        }
    }
    const Strings& words = cells[BookCell::Word];
    std::string cause;
    if (has(heading, "Pts:") && !has(heading, " Score]") &&
        !isDigit(heading[heading.rfind(']') - 1])) {
        cause = "its heading says so";
    } else if (!words.empty() && words.size() >= cells[BookCell::Points].size()) {
        cause = "it has '" + words[0] + "'";
    }
    if (!cause.empty()) {
        throw InputError("no grade book was written, because " + heading + " is not in points: " +
                         cause + ". Set it to show points, and export it again");
    }
}

// Blackboard has it in the heading, and Canvas in a row of its own.
std::optional<double> GradeBook::total() const {
    const Strings words = split(book_.text(0, column_), " []");
    for (auto word = std::find(words.begin(), words.end(), "Pts:"); word != words.end(); ++word) {
        if (const std::optional<double> points = parsePoints(plainValue(*word))) {
            return points;
        }
    }
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        // Its label may be in any language, but it is the one with a number and no student.
        const std::optional<double> points = parsePoints(plainValue(book_.text(row, column_)));
        if (points && !isAStudent(row)) {
            return points;
        }
    }
    return std::nullopt;
}

void GradeBook::takeMarksOutOf(double outOf, Scaling scaling) {
    const std::string column = book_.text(0, column_);
    if (!total()) {
        if (scaling == Scaling::Allowed) {
            throw InputError(fileName_ + " does not say how many points " + column +
                             " has, so there is nothing to scale to");
        }
    } else if (scaling == Scaling::Allowed && outOf > 0) {
        scale_ = *total() / outOf;
    } else if (pointsText(*total()) != pointsText(outOf)) {
        throw InputError(
            "no grade book was written, because the marks are out of " + pointsText(outOf) +
            ", and " + column + " is out of " + pointsText(*total()) +
            ". Add --scale to scale them, or give the assignment " + pointsText(outOf) +
            " points and export it again, or give a --rubric with that total");
    }
}

std::string GradeBook::nameAt(std::size_t row) const {
    return book_.column("Student") ? book_.text(row, "Student")
                                   : book_.text(row, usernames_ ? usernames_ : ids_);
}

// Those that may be the student's. A plain folder is theirs if it has their login or ID for a name.
std::vector<std::size_t> GradeBook::rowsOf(const StudentMark& mark) const {
    const Student& student = mark.student;
    const bool isFromCanvas = !student.canvasId.empty();
    const std::string wanted = plainValue(isFromCanvas ? student.canvasId : nameOf(student.name));
    const std::optional<std::size_t> names = book_.column("Student");
    std::vector<std::size_t> rows;
    for (std::size_t row = 1; row < book_.rows() && !wanted.empty(); ++row) {
        const bool hasTheId = plainValue(book_.text(row, ids_)) == wanted;
        const std::string username = plainValue(book_.text(row, usernames_));
        // Blackboard has no column ID, and its username holds even where Student was retyped.
        const bool hasTheName =
            username == wanted || (mark.isRenamed && book_.text(row, names) == student.name) ||
            (!ids_ && !username.empty() && username == plainValue(student.otherId));
        if (isFromCanvas ? hasTheId : hasTheName || (hasTheId && student.otherId.empty())) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::string GradeBook::copyName() const {
    const std::size_t ending =
        fileName_.size() - (endsWithAny(fileName_, {".csv", ".xls", ".txt", ".tsv"}) ? 4 : 0);
    return fileName_.substr(0, ending) + "-filled" +
           (ending < fileName_.size() ? fileName_.substr(ending) : ".csv");
}

// Gives false, and lists it, if the mark has no row of its own to go into.
bool GradeBook::hasAPlace(const StudentMark& mark, const std::vector<std::size_t>& rows,
                          const std::multiset<std::size_t>& claimed, Lists& lists) const {
    const std::string& name = mark.student.name;
    if (rows.empty()) {
        lists[mark.finalMark.status == RowStatus::SetAside
                  ? "Set aside by you:"
                  : "In the table, but not found in the grade book:"]
            .push_back(name);
        return false;
    }
    // A group's files have the group's name, and the ID of one member.
    const std::string person = book_.text(rows[0], "Student");
    if (!mark.student.canvasId.empty() && !mark.isRenamed &&
        !fitsTheName(person, name).value_or(true)) {
        lists
            ["These may be a group's. Put this member's name under Student, and add a row for each "
             "other:"]
                .push_back(name + " has the ID of " + person);
        return false;
    }
    if (rows.size() > 1 || claimed.count(rows[0]) > 1) {
        lists["Left as they were, since more than one row fits, in the table or the grade book:"]
            .push_back(mark.nameOfRow);
        return false;
    }
    return true;
}

FilledCopy GradeBook::fill(const std::vector<StudentMark>& marks, RunRecord& run) const {
    std::map<std::string, std::vector<std::size_t>> rowsByKey;
    std::multiset<std::size_t> claimed;
    for (const StudentMark& mark : marks) {
        if (mark.finalMark.status != RowStatus::SetAside) {
            const std::vector<std::size_t>& rows = rowsByKey[mark.key] = rowsOf(mark);
            claimed.insert(rows.begin(), rows.end());
        }
    }
    run.bookTotal = scale_ == 1 ? 0 : total().value_or(0);
    run.bookHas.clear();
    CsvTable copy = book_;
    std::vector<std::size_t> filled;
    Lists lists;
    for (const StudentMark& mark : marks) {
        if (!hasAPlace(mark, rowsByKey[mark.key], claimed, lists)) {
            continue;
        }
        const std::size_t row = rowsByKey[mark.key][0];
        const std::string cell = book_.text(row, column_);
        const std::string ours = pointsText(mark.finalMark.points.value_or(0) * scale_);
        if (!mark.finalMark.points) {
            lists["Left as they were, since they have no final mark:"].push_back(
                mark.student.name + (cell.empty() ? "" : ", who has " + cell + " there"));
        } else if (kindOfCell(cell) == BookCell::Empty) {
            copy.set(row, column_, ours);
            filled.push_back(row);
        } else if (!isSavedAs(ours, cell)) {
            lists
                ["Left as they were, since the grade book has something else, which only you can "
                 "change:"]
                    .push_back(mark.student.name + " has " + cell + ", and not " + ours);
            run.bookHas[mark.key] = kindOfCell(cell) == BookCell::Status ? "" : cell;
        }
    }
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (claimed.count(row) == 0 && isAStudent(row)) {
            lists["In the grade book, but not in the table:"].push_back(nameAt(row));
        }
    }
    std::sort(filled.begin(), filled.end());
    std::string report = '\n' + copyName() + " has " +
                         countOf(static_cast<int>(filled.size()), "mark") + " under " +
                         book_.text(0, column_) + ".\n";
    if (!total()) {
        report +=
            "The export does not say how many points that column has, so check that yourself.\n";
    }
    return {copyName(), copy.part(filled, columnsToImport(book_, column_)).bytes(),
            report + textOf(lists)};
}

}  // namespace course
