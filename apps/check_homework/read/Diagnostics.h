// What the compiler said, in a student's words.
#pragma once

#include <string>
#include <vector>

namespace checker {

// The first error in the compiler's log, with its line. The later ones often follow from it.
std::string explainError(const std::string& log);

// Each kind of warning in the log, with its lines.
std::vector<std::string> explainWarnings(const std::string& log);

}  // namespace checker
