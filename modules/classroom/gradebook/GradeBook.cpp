#include "classroom/gradebook/GradeBook.h"

#include <algorithm>
#include <map>
#include <set>

#include "classroom/ClassReport.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

// "homework3" for "Homework #3 (1204)", and for "HW 3 [Total Pts: 40 Score] |1344".
std::string titleIn(const std::string& heading) {
    std::string title;
    for (const std::string& word :
         split(lowerCase(heading.substr(0, heading.find_first_of("(["))), " #-_:.")) {
        title += replaced(replaced(word, "hw", "homework"), "assg", "assignment");
    }
    return title;
}

std::size_t columnFor(const CsvTable& book, const std::string& wanted, const std::string& title) {
    std::vector<std::size_t> fitting;
    std::string headings;
    for (std::size_t column = 0; column < book.columns(); ++column) {
        const std::string heading = book.text(0, column);
        if (!wanted.empty() && heading == wanted) {
            return column;
        }
        const std::string own = titleIn(heading) + ' ';
        const bool hasTheTitle = startsWith(own, title) && !isDigit(own[title.size()]) &&
                                 !hasAny(own, {"score", "points", "grade"});
        if (wanted.empty() ? hasTheTitle : has(lowerCase(heading), lowerCase(wanted))) {
            fitting.push_back(column);
        }
        headings += (column == 0 ? "" : "; ") + heading;
    }
    if (fitting.size() != 1) {
        throw InputError(std::string(fitting.empty() ? "no column" : "more than one column") +
                         " of the grade book fits. Name one with --column. It has: " + headings);
    }
    return fitting[0];
}

CsvTable exportIn(const std::string& fileName) {
    const std::string bytes = bytesOfTable(fileName);
    try {
        return {bytes, {"ID", "Username"}};
    } catch (const InputError& error) {
        throw InputError(fileName + " is no export from Canvas or Blackboard, since " +
                         error.what());
    }
}

// Canvas puts "Doe, Jane" in a file's name as doejane. A group's files have its own name and ID,
// and that ID may be some student's too.
bool canBeOnePerson(const std::string& inTheFile, const std::string& inTheBook) {
    std::string letters = lowerCase(inTheBook);
    std::replace_if(
        letters.begin(), letters.end(), [](char byte) { return byte < 'a' || byte > 'z'; }, ' ');
    Strings parts = split(letters, " ");
    parts.erase(std::remove_if(parts.begin(), parts.end(),
                               [](const std::string& part) { return part.size() < 2; }),
                parts.end());
    return parts.empty() || hasAny(lowerCase(inTheFile), parts);
}

}  // namespace

GradeBook::GradeBook(const std::string& fileName, const std::string& column,
                     const Assignment& assignment)
    : fileName_(fileName),
      book_(exportIn(fileName)),
      ids_(book_.column("ID")),
      usernames_(book_.column(book_.column("Username") ? "Username" : "SIS Login ID")),
      column_(columnFor(book_, column, titleIn(assignment.title))) {}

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
        if (points && book_.text(row, ids_).empty() && book_.text(row, usernames_).empty()) {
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
std::vector<std::size_t> GradeBook::rowsOf(const Standing& standing) const {
    const Student& student = standing.student;
    const bool isFromCanvas = !student.canvasId.empty();
    const std::string wanted = plainValue(isFromCanvas ? student.canvasId : nameOf(student.name));
    const std::optional<std::size_t> names = book_.column("Student");
    std::vector<std::size_t> rows;
    for (std::size_t row = 1; row < book_.rows() && !wanted.empty(); ++row) {
        const bool hasTheId = plainValue(book_.text(row, ids_)) == wanted;
        const bool hasTheName = plainValue(book_.text(row, usernames_)) == wanted ||
                                (standing.isRenamed && book_.text(row, names) == student.name);
        if (isFromCanvas ? hasTheId && (standing.isRenamed ||
                                        canBeOnePerson(student.name, book_.text(row, names)))
                         : hasTheName || (hasTheId && student.otherId.empty())) {
            rows.push_back(row);
        }
    }
    return rows;
}

// Gives false if the cell holds something else, which we did not put there.
bool GradeBook::put(std::size_t row, double mark, Ledger& ledger) {
    const std::string place = "book " + plainValue(book_.text(row, ids_ ? ids_ : usernames_));
    const std::string now = plainValue(book_.text(row, column_));
    const std::string wanted = pointsText(mark * scale_);
    // That is what Blackboard exports for work that has come in and has no mark.
    const bool isEmpty = now.empty() || now == "needs grading";
    if (!isEmpty && now != plainValue(wanted) && !ledger.has(place, now)) {
        return false;
    }
    book_.setPlain(row, column_, wanted);
    ledger.note(place, plainValue(wanted));
    return true;
}

std::string GradeBook::whatIsAt(std::size_t row) const {
    return book_.text(row, column_).empty() ? ""
                                            : ", who has " + book_.text(row, column_) + " there";
}

std::string GradeBook::copyName() const {
    const std::size_t ending =
        fileName_.size() - (endsWithAny(fileName_, {".csv", ".xls", ".txt", ".tsv"}) ? 4 : 0);
    return fileName_.substr(0, ending) + "-filled" +
           (ending < fileName_.size() ? fileName_.substr(ending) : ".csv");
}

// Gives a line if an edited copy had to make room.
std::string GradeBook::write(Ledger& ledger) const {
    const std::string name = copyName();
    const std::string place = "copy " + nameOf(withSlashes(name));
    const std::string bytes = book_.bytes();
    const std::string before = fileKind(name) == FileKind::Ordinary ? readFile(name) : bytes;
    std::string line;
    if (before != bytes && !ledger.has(place, before)) {
        const std::string backup = backupNameFor(name, before);
        writeFile(backup, before);
        line = "What it held before is now in " + backup + ".\n";
    }
    ledger.note(place, bytes);
    ledger.save();
    writeFile(name, bytes);
    return line;
}

std::string GradeBook::fill(const Standings& standings, Ledger& ledger, MarkingSettings& terms) {
    std::vector<std::vector<std::size_t>> rows;
    std::multiset<std::size_t> claimed;
    for (const Standing& standing : standings) {
        rows.push_back(standing.isSetAside ? std::vector<std::size_t>() : rowsOf(standing));
        claimed.insert(rows.back().begin(), rows.back().end());
    }
    terms.bookTotal = scale_ == 1 ? 0 : *total();
    terms.bookHas.clear();
    std::map<std::string, Strings> lists;
    int filled = 0;
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const Standing& standing = standings[index];
        const std::string& name = standing.student.name;
        if (standing.isSetAside) {
            lists["Set aside by you:"].push_back(name);
        } else if (rows[index].empty()) {
            lists["Marked, but not found in the grade book:"].push_back(name);
        } else if (rows[index].size() > 1 || claimed.count(rows[index][0]) > 1) {
            lists
                ["Left as they were, since more than one row fits, in the table or the grade book:"]
                    .push_back(name + ", in row " + std::to_string(standing.rowNumber));
        } else if (!standing.finalMark) {
            lists["Left as they were, since they have no final mark:"].push_back(
                name + whatIsAt(rows[index][0]));
        } else if (put(rows[index][0], *standing.finalMark, ledger)) {
            ++filled;
        } else {
            const std::string cell = book_.text(rows[index][0], column_);
            terms.bookHas[standing.key] = cell;
            lists["Left as they were, since the grade book has something else:"].push_back(
                name + " has " + cell + ", and not " + pointsText(*standing.finalMark * scale_));
        }
    }
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (claimed.count(row) == 0 && !book_.text(row, ids_ ? ids_ : usernames_).empty()) {
            lists["In the grade book, but not in the table:"].push_back(nameAt(row));
        }
    }
    std::string report = '\n' + copyName() + " has " + countOf(filled, "mark") + " under " +
                         book_.text(0, column_) + ".\n" + write(ledger);
    if (!total()) {
        report +=
            "The export does not say how many points that column has, so check that yourself.\n";
    }
    for (const auto& [heading, names] : lists) {
        report += listOf(heading, names);
    }
    return report;
}

}  // namespace course
