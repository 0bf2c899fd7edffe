/// @file
/// File names as people type them. Internal: not installed.
#pragma once

#include <string>

namespace gridgames {

/// The line that gives the command with which @p program resumes the game in a file.
std::string howToResume(const std::string& program, const std::string& fileName);

}  // namespace gridgames
