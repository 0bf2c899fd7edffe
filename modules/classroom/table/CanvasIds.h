// A row's Canvas ID decides who gets its mark, so a slip there must not pass.
#pragma once

#include <vector>

#include "classroom/table/TableUpdate.h"

namespace course {

// Puts a row in doubt if another has its ID, or if it has the name of a student with another ID.
void checkCanvasIds(std::vector<StudentMark>& marks, GradedClass& graded);

}  // namespace course
