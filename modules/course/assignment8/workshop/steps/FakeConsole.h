// A pretend keyboard and screen, so that a check can feed cin and read what went to cout.
#pragma once

#include <string>

namespace course {
namespace steps {

// Clears the screen, and makes `typed` all that cin has left to read. Printing without end after
// this fails the check.
void resetConsole(const std::string& typed = "");

// What went to cout since resetConsole().
std::string printed();

// Typed lines as a failure shows them: "3" and "20".
std::string quotedLines(const std::string& typed);

int countIn(const std::string& text, const std::string& piece);

}  // namespace steps
}  // namespace course
