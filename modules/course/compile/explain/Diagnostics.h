// What the compiler said, in a student's words.
#pragma once

#include <string>
#include <vector>

#include "../../../../apps/workshop/assignment8/checks/mistakes/Mistake.h"

namespace course {

// Whether the log of a failed build shows an error, and no trouble of the computer's own.
bool blamesTheSource(const std::string& log);

// The first error in the compiler's log, with its line. The later ones often follow from it.
std::string explainError(const std::string& log, const mistakes::SourceOf& sourceOf);

// Each kind of warning in the log with its lines, but for those that are likely mistakes.
std::vector<std::string> explainWarnings(const std::string& log,
                                         const mistakes::SourceOf& sourceOf);

}  // namespace course
