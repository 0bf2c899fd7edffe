// What a run leaves for the teacher: the table of marks, the feedback and the grade book.
#pragma once

#include <memory>
#include <optional>

#include "classroom/GradedClass.h"
#include "classroom/Plan.h"
#include "classroom/gradebook/GradeBook.h"
#include "core/internal/system/Console.h"

namespace course {

// Gives nothing if the plan has no table. Throws InputError if the table or the grade book does not
// fit the plan. Otherwise the plan's settings become the table's.
std::unique_ptr<GradedClass> openClass(const Plan& plan, std::optional<GradeBook>& gradeBook);

// Makes all three from the records. Gives false if a mark was refused that the grade book wanted.
bool publish(GradedClass& graded, const std::optional<GradeBook>& gradeBook, std::ostream& out);

}  // namespace course
