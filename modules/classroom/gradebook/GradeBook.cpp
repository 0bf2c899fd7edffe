#include "classroom/gradebook/GradeBook.h"

#include <algorithm>
#include <set>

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

// Canvas puts "Doe, Jane" in a file's name as doejane. A group's files have the group's name, and
// the ID of one member.
bool isNamedAfter(const std::string& person, const std::string& inTheFile) {
    const auto isOther = [](char byte) { return (byte < 'a' || byte > 'z') && !isDigit(byte); };
    std::string letters = lowerCase(person);
    // An accented letter takes two bytes or more, and may have become as many plain letters.
    const auto accents =
        std::count_if(letters.begin(), letters.end(), [](char byte) { return (byte & 0x80) != 0; });
    std::replace_if(letters.begin(), letters.end(), isOther, ' ');
    Strings parts = split(letters, " ");
    std::stable_sort(parts.begin(), parts.end(),
                     [](const auto& one, const auto& other) { return one.size() > other.size(); });
    std::string rest = lowerCase(inTheFile);
    for (const std::string& part : parts) {
        if (has(rest, part)) {
            rest.replace(rest.find(part), part.size(), " ");
        }
    }
    rest.erase(std::remove_if(rest.begin(), rest.end(), isOther), rest.end());
    return parts.empty() || static_cast<std::ptrdiff_t>(rest.size()) <= accents;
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

// Blackboard says in the heading how it shows a column. In Canvas only the cells tell.
void GradeBook::requirePoints() const {
    const std::string heading = book_.text(0, column_);
    std::map<BookCell, std::string> examples;
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (isAStudent(row)) {
            examples[kindOfCell(book_.text(row, column_))] = book_.text(row, column_);
        }
    }
    std::string cause;
    if (has(heading, "Pts:") && !has(heading, " Score]") &&
        !isDigit(heading[heading.rfind(']') - 1])) {
        cause = "its heading says so";
    } else if (examples.count(BookCell::Word) > 0 && examples.count(BookCell::Points) == 0) {
        cause = "it has '" + examples[BookCell::Word] + "'";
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

FilledCopy GradeBook::fill(const std::vector<StudentMark>& marks, RunRecord& run) const {
    std::vector<std::vector<std::size_t>> rows;
    std::multiset<std::size_t> claimed;
    for (const StudentMark& mark : marks) {
        rows.push_back(mark.finalMark.status == RowStatus::SetAside ? std::vector<std::size_t>()
                                                                    : rowsOf(mark));
        claimed.insert(rows.back().begin(), rows.back().end());
    }
    run.bookTotal = scale_ == 1 ? 0 : total().value_or(0);
    run.bookHas.clear();
    CsvTable copy = book_;
    std::vector<std::size_t> filled;
    Lists lists;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const StudentMark& mark = marks[index];
        const std::string& name = mark.student.name;
        const std::size_t row = rows[index].empty() ? 0 : rows[index][0];
        const std::string cell = book_.text(row, column_);
        const std::string ours = pointsText(mark.finalMark.points.value_or(0) * scale_);
        if (mark.finalMark.status == RowStatus::SetAside) {
            lists["Set aside by you:"].push_back(name);
        } else if (rows[index].empty()) {
            lists["Marked, but not found in the grade book:"].push_back(name);
        } else if (!mark.student.canvasId.empty() && !mark.isRenamed &&
                   !isNamedAfter(book_.text(row, "Student"), name)) {
            lists
                ["These may be a group's. Put a member's name under Student, and add a row for "
                 "each other:"]
                    .push_back(name + " has the ID of " + book_.text(row, "Student"));
        } else if (rows[index].size() > 1 || claimed.count(row) > 1) {
            lists
                ["Left as they were, since more than one row fits, in the table or the grade book:"]
                    .push_back(mark.nameOfRow);
        } else if (!mark.finalMark.points) {
            lists["Left as they were, since they have no final mark:"].push_back(
                name + (cell.empty() ? "" : ", who has " + cell + " there"));
        } else if (kindOfCell(cell) == BookCell::Empty) {
            copy.set(row, column_, ours);
            filled.push_back(row);
        } else if (!isSavedAs(ours, cell)) {
            lists
                ["Left as they were, since the grade book has something else. Only you can change "
                 "that:"]
                    .push_back(name + " has " + cell + ", and not " + ours);
            if (kindOfCell(cell) != BookCell::Status) {
                run.bookHas[mark.key] = cell;
            }
        }
    }
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (claimed.count(row) == 0 && isAStudent(row)) {
            const std::string name = book_.text(row, "Student");
            lists["In the grade book, but not in the table:"].push_back(
                name.empty() ? book_.text(row, usernames_ ? usernames_ : ids_) : name);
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
