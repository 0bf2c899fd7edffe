// What the compiler said, in a student's words.
#pragma once

#include <string>
#include <vector>

#include "course/compile/explain/MistakeAtLine.h"

namespace course {

// Whether the log of a failed build shows an error, and no trouble of the computer's own.
bool isSourceAtFault(const std::string& log);

// The line of the log that has its first error, or nothing.
std::string firstErrorIn(const std::string& log);

// The first error in the compiler's log, with its line. The later ones often follow from it, so
// they are given only if there is no explanation, and the compiler's own words are all there is.
std::string explainError(const std::string& log, const SourceIndex& source);

// The warnings about the student's own lines, the weightiest first. Each has one place.
std::vector<Mistake> explainWarnings(const std::string& log, const SourceIndex& source);

}  // namespace course
