/// @file
/// File names as people type them. Internal: not installed.
#pragma once

#include <string>

namespace gridgames {

/// The file that is meant by @p typed. It does what a shell would have done: it takes off quotes,
/// or the backslash before a space, and puts the home folder for a leading `~/`. If there is a file
/// or folder with that very name, the name stays as it is.
std::string fileMeantBy(const std::string& typed);

/// The line that gives the command with which @p program resumes the game in a file.
std::string howToResume(const std::string& program, const std::string& fileName);

}  // namespace gridgames
