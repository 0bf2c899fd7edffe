// Filling one column of a grade book that was exported from Canvas or Blackboard.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/csv/CsvTable.h"
#include "classroom/table/TableUpdate.h"

namespace course {

enum class Scaling { Refused, Allowed };

// The file to import. It has only the columns that name a student, ours, and the rows that we fill.
struct FilledCopy {
    std::string fileName;
    std::string bytes;
    std::string report;  // It names everybody who got no mark.
};

class GradeBook {
public:
    // `column` is as for columnToFill(). Throws InputError if the file is no such export.
    GradeBook(const std::string& fileName, const std::string& column, const Assignment& assignment);

    // Throws InputError, with the ways out, if the column cannot take marks out of this total.
    void takeMarksOutOf(double outOf, Scaling scaling);

    // Each with their login or username for the other ID.
    std::vector<Student> roster() const;

    // No cell that holds a mark is filled. `run` is told where those differ from ours.
    FilledCopy fill(const std::vector<StudentMark>& marks, RunRecord& run) const;

private:
    bool isAStudent(std::size_t row) const;
    std::optional<double> total() const;
    void requirePoints() const;
    std::vector<std::size_t> rowsOf(const StudentMark& mark) const;
    bool hasAPlace(const StudentMark& mark, const std::vector<std::size_t>& rows,
                   const std::multiset<std::size_t>& claimed, Lists& lists) const;
    std::string nameAt(std::size_t row) const;
    std::string copyName() const;

    std::string fileName_;
    CsvTable book_;
    std::optional<std::size_t> ids_;        // Canvas's.
    std::optional<std::size_t> usernames_;  // Blackboard's, or Canvas's logins.
    std::size_t column_ = 0;
    double scale_ = 1;
};

}  // namespace course
