// Filling one column of a grade book that was exported from Canvas or Blackboard.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/csv/CsvTable.h"
#include "classroom/records/Ledger.h"
#include "classroom/table/FinalMark.h"

namespace course {

enum class Scaling { Refused, Allowed };

class GradeBook {
public:
    // `column` is all or part of the heading to fill. If it is empty, the assignment's title is
    // looked for. Throws InputError if the file is no such export, or not exactly one heading fits.
    GradeBook(const std::string& fileName, const std::string& column, const Assignment& assignment);

    // Throws InputError, with the ways out, if the column cannot take marks out of this total.
    void takeMarksOutOf(double outOf, Scaling scaling);

    // Writes a copy with the final marks in it, and notes in `terms` how it differs from the table.
    // Gives a report that names everybody who got none.
    std::string fill(const Standings& standings, Ledger& ledger, MarkingSettings& terms);

private:
    std::optional<double> total() const;
    std::string nameAt(std::size_t row) const;
    std::vector<std::size_t> rowsOf(const Standing& standing) const;
    bool put(std::size_t row, double mark, Ledger& ledger);
    std::string whatIsAt(std::size_t row) const;
    std::string copyName() const;
    std::string write(Ledger& ledger) const;

    std::string fileName_;
    CsvTable book_;
    std::optional<std::size_t> ids_;        // Canvas's.
    std::optional<std::size_t> usernames_;  // Blackboard's, or Canvas's logins.
    std::size_t column_ = 0;
    double scale_ = 1;
};

}  // namespace course
