// Writing a student's details where a file is marked for them.
#pragma once

#include <string>

namespace course {

// The number of the first line with an EDIT, TASK or STEP mark, or 0.
int firstPlaceholderLine(const std::string& text);

// Whether the line that starts with `label` is still marked EDIT.
bool isUnfilled(const std::string& source, const std::string& label);

// If it is, and there is any `code`, that replaces the rest of the line.
void fillIn(std::string& source, const std::string& label, const std::string& code);

// Any text as the rest of a // comment, or as a C++ string with its semicolon.
std::string asComment(const std::string& text);
std::string asStringConstant(const std::string& text);

std::string today();

}  // namespace course
