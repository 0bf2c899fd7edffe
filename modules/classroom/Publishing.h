// What a run leaves for the teacher: the table of marks, the feedback and the grade book.
#pragma once

#include <memory>
#include <optional>

#include "classroom/Plan.h"
#include "classroom/gradebook/GradeBook.h"
#include "classroom/table/TableUpdate.h"
#include "core/internal/system/Console.h"

namespace course {

// Each gives nothing if the plan has none, and throws InputError if it does not fit the plan.
std::optional<GradeBook> readGradeBook(const Plan& plan);
std::unique_ptr<MarkBook> openTable(const Plan& plan, std::optional<GradeBook>& gradeBook);

// Makes all three from the records. Gives false if a mark was refused that the grade book wanted.
bool publish(const Plan& plan, MarkBook& table, std::optional<GradeBook>& gradeBook,
             const gridgames::Console& console);

}  // namespace course
