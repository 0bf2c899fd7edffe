// Which columns of a grade book name the students, and which is the assignment's.
#pragma once

#include <string>
#include <vector>

#include "classroom/csv/CsvTable.h"
#include "course/judge/Assignment.h"

namespace course {

// `wanted` is all or part of its heading. If that is empty, the heading must name the assignment
// and nothing else. Throws InputError unless exactly one fits.
std::size_t columnToFill(const CsvTable& book, const std::string& wanted,
                         const Assignment& assignment);

// Those that name a student, and the one that is filled.
std::vector<std::size_t> columnsToImport(const CsvTable& book, std::size_t filled);

}  // namespace course
