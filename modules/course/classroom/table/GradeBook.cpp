#include "course/classroom/table/GradeBook.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/internal/system/System.h"
#include "course/base/Phrases.h"
#include "course/classroom/table/MarkBook.h"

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

std::size_t columnFor(const Table& book, const std::string& wanted, const std::string& title) {
    if (!wanted.empty() && book.column(wanted)) {
        return *book.column(wanted);
    }
    std::vector<std::size_t> fitting;
    std::string headings;
    for (std::size_t column = 0; column < book.columns(); ++column) {
        const std::string heading = book.text(0, column);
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

// A spreadsheet drops the zeros that a number starts with.
std::string keyOf(const std::string& name) {
    return lowerCase(name.substr(std::min(name.find_first_not_of('0'), name.size())));
}

// A mark with a check that could not be made is too low, so it waits for the teacher's own.
std::string markAt(const Table& marks, std::size_t row, const std::string& alwaysWaits) {
    const std::string own = marks.text(row, marks.column(OWN_MARK_COLUMN));
    const std::string why = marks.text(row, marks.column(WHY_COLUMN));
    const bool isWhole = why.empty() || why == alwaysWaits;
    const std::string mark = replaced(
        own.empty() && isWhole ? marks.text(row, marks.column(MARK_COLUMN)) : own, ",", ".");
    return mark.find_first_not_of("0123456789.") == std::string::npos ? mark : "";
}

}  // namespace

GradeBook::GradeBook(const std::string& fileName, const std::string& column,
                     const Assignment& assignment)
    : book_(readTable(fileName)),
      copyName_(fileName.substr(0, fileName.size() -
                                       (endsWithAny(fileName, {".csv", ".xls", ".txt"}) ? 4 : 0)) +
                "-filled.csv") {
    const std::optional<std::size_t> key =
        book_.column("Username") ? book_.column("Username") : book_.column("ID");
    if (!key) {
        throw InputError(
            fileName +
            " has neither Canvas's column ID nor Blackboard's Username. Export it as CSV");
    }
    key_ = *key;
    alwaysWaits_ = assignment.alwaysWaits;
    column_ = columnFor(book_, column, titleIn(assignment.title));
}

std::string GradeBook::nameAt(std::size_t row) const {
    return book_.column("Student") ? book_.text(row, book_.column("Student"))
                                   : book_.text(row, key_);
}

std::string GradeBook::fillFrom(const Table& marks) {
    // A plain folder is a student's if it has their login for a name.
    std::map<std::string, std::size_t> rowOf;
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        rowOf[keyOf(book_.text(row, book_.column("SIS Login ID")))] = row;
        rowOf[keyOf(book_.text(row, key_))] = row;
    }
    rowOf.erase("");
    std::map<std::string, std::string> lists;
    std::set<std::size_t> matched;
    int filled = 0;
    for (std::size_t row = 1; row < marks.rows(); ++row) {
        const std::string name = marks.text(row, marks.column(STUDENT_COLUMN));
        const std::string ids = marks.text(row, marks.column(CANVAS_ID_COLUMN));
        const auto found = rowOf.find(keyOf(ids.empty() ? nameOf(name) : ids));
        const std::string mark = markAt(marks, row, alwaysWaits_);
        if (found == rowOf.end()) {
            lists["Marked, but not in the grade book:"] += name.empty() ? "" : "\n  " + name;
            continue;
        }
        matched.insert(found->second);
        if (mark.empty()) {
            lists["Left as they were, until you give a number under Teacher's mark:"] +=
                "\n  " + name;
        } else {
            book_.setPlain(found->second, column_, mark);
            ++filled;
            const bool isOwn = !marks.text(row, marks.column(OWN_MARK_COLUMN)).empty();
            lists["Given your own mark, in place of the checker's:"] += isOwn ? "\n  " + name : "";
        }
    }
    for (std::size_t row = 1; row < book_.rows(); ++row) {
        if (matched.count(row) == 0 && !book_.text(row, key_).empty()) {
            lists["In the grade book, but handed in nothing:"] += "\n  " + nameAt(row);
        }
    }
    try {
        replaceFile(copyName_, book_.bytes());
    } catch (const IoError& error) {
        throw IoError("cannot write " + copyName_ + ": " + error.what());
    }
    std::string report = '\n' + copyName_ + " has " + countOf(filled, "mark") + " under " +
                         book_.text(0, column_) + ".\n";
    for (const auto& [heading, names] : lists) {
        report += names.empty() ? "" : heading + names + '\n';
    }
    return report;
}

}  // namespace course
