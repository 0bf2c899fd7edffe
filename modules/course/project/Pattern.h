// The patterns with which an explanation knows a compiler's message, or a line of code.
#pragma once

#include <string>

#include "course/system/Strings.h"

namespace course {

// A letter, a digit, _ or the ~ of a destructor.
bool isNameCharacter(char character);

// Whether the pattern fits some part of the text that does not begin in the middle of a name.
// In it, * is any text, a space is any number of spaces, ^ is the start, (...) is a pair of
// brackets with all that they hold, and % is one whole name. If it fits, those names are added to
// `names`.
bool matches(const std::string& pattern, const std::string& text, Strings& names);

}  // namespace course
