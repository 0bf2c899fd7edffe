// The columns of the table of marks, and what a student's records put in them.
#pragma once

#include <map>
#include <string>

#include "classroom/records/RecordFormat.h"

namespace course {
namespace heading {

// The teacher's. We fill in the first three, until the teacher matches the row to somebody else.
constexpr const char* STUDENT = "Student";
constexpr const char* CANVAS_ID = "Canvas ID";
constexpr const char* OTHER_ID = "Other ID";
constexpr const char* ADDED = "Added by hand";
constexpr const char* REMARKS = "Remarks";
constexpr const char* OWN_MARK = "Teacher's mark";

constexpr const char* KEY = "Key";
constexpr const char* FINAL_MARK = "Final mark";
constexpr const char* MARK = "Mark";
constexpr const char* WAITING = "Waiting on a person";
constexpr const char* WHY = "Why it waits";
constexpr const char* LATE = "Late";
constexpr const char* NOTES = "Notes";
constexpr const char* OUT_OF = "Out of";
constexpr const char* DESIGN = "Design document";
constexpr const char* FILE_NAME = "File";

}  // namespace heading

// A row's cells, by heading.
using Cells = std::map<std::string, std::string>;

// Empty if there is no such cell.
std::string cellIn(const Cells& cells, const std::string& heading);

// In the order of a new table.
Strings headingsFor(const Assignment& assignment);

// All but the key.
Cells cellsOf(const WorkRecord& record, const RowRecord& row, const Assignment& assignment);

// The checker's notes, and whatever the student wrote to the teacher.
std::string notesOn(const WorkRecord& record);

}  // namespace course
