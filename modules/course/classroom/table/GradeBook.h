// Filling one column of a grade book that was exported from Canvas or Blackboard.
#pragma once

#include <string>

#include "course/classroom/table/Table.h"
#include "course/judge/Assignment.h"

namespace course {

class GradeBook {
public:
    // `column` is all or part of the heading to fill. If it is empty, the assignment's title is
    // looked for. Throws InputError if the file is no such export, or not exactly one heading fits.
    GradeBook(const std::string& fileName, const std::string& column, const Assignment& assignment);

    // Writes a copy with the marks in it. Gives a report that names everybody who got none.
    std::string fillFrom(const Table& marks);

private:
    std::string nameAt(std::size_t row) const;

    Table book_;
    std::string copyName_;
    std::string alwaysWaits_;
    std::size_t key_ = 0;
    std::size_t column_ = 0;
};

}  // namespace course
