// The web pages on which a teacher reads a class, and a student their feedback. They need neither
// a network nor a script.
#pragma once

#include <string>

#include "classroom/table/Columns.h"

namespace course {

// `verdict` has the lines on the final mark, and the remarks. The page names no other student. It
// links the design documents in the folder `records`, unless that is empty.
std::string pageOf(const WorkRecord& record, const Strings& verdict, const std::string& title,
                   const std::string& records);

// `page` is the name of the student's, without its ending.
std::string lineOfIndex(const std::string& page, const Cells& cells, const Assignment& assignment);
std::string indexOf(const std::string& lines, const Assignment& assignment);

}  // namespace course
