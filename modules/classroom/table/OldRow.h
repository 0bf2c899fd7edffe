// Making a record from a row that has none, as in a table of release 1.1.0 or 1.2.0.
#pragma once

#include <string>

#include "classroom/GradedClass.h"
#include "classroom/table/Columns.h"

namespace course {

// Adds the record, with any report and sources that the student has, and gives its key.
std::string importRow(const Cells& cells, GradedClass& graded);

}  // namespace course
