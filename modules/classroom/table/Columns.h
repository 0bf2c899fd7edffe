// The headings of the table of marks.
#pragma once

namespace course::heading {

// The teacher's, in which the checker never writes.
constexpr const char* ADDED = "Added by hand";
constexpr const char* REMARKS = "Remarks";
constexpr const char* OWN_MARK = "Teacher's mark";

constexpr const char* STUDENT = "Student";
constexpr const char* FINAL_MARK = "Final mark";
constexpr const char* MARK = "Mark";
constexpr const char* WAITING = "Waiting on a person";
constexpr const char* WHY = "Why it waits";
constexpr const char* LATE = "Late";
constexpr const char* NOTES = "Notes";
constexpr const char* OUT_OF = "Out of";
constexpr const char* DESIGN = "Design document";
constexpr const char* CANVAS_ID = "Canvas ID";
constexpr const char* OTHER_ID = "Other ID";
constexpr const char* FILE_NAME = "File";
constexpr const char* KEY = "Key";
constexpr const char* RESULT = "Result";

}  // namespace course::heading
