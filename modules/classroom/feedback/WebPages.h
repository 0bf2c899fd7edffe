// The web pages on which a teacher reads a class, and a student their feedback. They need neither
// a network nor a script.
#pragma once

#include <string>

#include "classroom/table/FinalMark.h"

namespace course {

// `verdict` has the lines on the final mark, and the remarks. The page names no other student.
std::string pageOf(const WorkRecord& record, const Strings& verdict, const std::string& title);

std::string lineOfIndex(const WorkRecord& record, const Standing& standing);
std::string indexOf(const std::string& lines, const std::string& title);

}  // namespace course
