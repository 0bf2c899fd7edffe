#include "classroom/gradebook/BookColumns.h"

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

// A group of assignments has such columns as "Homework 3 Current Score".
bool namesTheAssignment(const std::string& heading, const Assignment& assignment) {
    const std::string own = titleIn(heading) + ' ';
    const std::string title = titleIn(assignment.title);
    const bool hasTheTitle = startsWith(own, title) && !isDigit(own[title.size()]);
    return (hasTheTitle || has(own, titleIn(assignment.game))) &&
           !hasAny(own, {"score", "points", "grade"});
}

bool namesNothingElse(const std::string& heading, const Assignment& assignment) {
    return replaced(replaced(titleIn(heading), titleIn(assignment.title), ""),
                    titleIn(assignment.game), "")
        .empty();
}

}  // namespace

std::size_t columnToFill(const CsvTable& book, const std::string& wanted,
                         const Assignment& assignment) {
    std::vector<std::size_t> fitting;
    std::string fittingHeadings;
    std::string allHeadings;
    for (std::size_t column = 0; column < book.columns(); ++column) {
        const std::string heading = book.text(0, column);
        if (!wanted.empty() && heading == wanted) {
            return column;
        }
        if (wanted.empty() ? namesTheAssignment(heading, assignment)
                           : has(lowerCase(heading), lowerCase(wanted))) {
            fitting.push_back(column);
            fittingHeadings += "; " + heading;
        }
        allHeadings += "; " + heading;
    }
    if (fitting.empty()) {
        throw InputError("no column of the grade book fits. Name one with --column. It has: " +
                         allHeadings.substr(2));
    }
    if (fitting.size() > 1 ||
        (wanted.empty() && !namesNothingElse(book.text(0, fitting[0]), assignment))) {
        throw InputError("name the column of the grade book with --column. These may fit: " +
                         fittingHeadings.substr(2));
    }
    return fitting[0];
}

// Canvas refuses a file that lacks any of its own. Its first heading may be in any language.
std::vector<std::size_t> columnsToImport(const CsvTable& book, std::size_t filled) {
    const Strings naming = {"student",   "lastname",   "firstname",     "id",
                            "sisuserid", "sisloginid", "integrationid", "rootaccount",
                            "section",   "username",   "studentid"};
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < book.columns(); ++column) {
        if (column == filled ||
            isAmong(replaced(lowerCase(book.text(0, column)), " ", ""), naming) ||
            (column == 0 && book.column("ID") == 1U)) {
            columns.push_back(column);
        }
    }
    return columns;
}

}  // namespace course
