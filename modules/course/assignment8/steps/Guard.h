// Each check runs in a process of its own, so that a crash costs no other check its result. This is
// what watches over that process, and what differs between Windows and other systems.
#pragma once

#include <string>

namespace checks {

// Call it first, with argv[0].
void findThisProgram(const char* name);

// A name by which this program can be started again.
std::string thisProgram();

// Under a debugger the checks stay in one process, where its breakpoints are, and have no limits.
bool isDebugged();

// From now on a mistake, a crash, a hang or exit() prints a record and ends this process.
void startGuard();

// Prints the text and ends this process, without running any more of the student's code.
[[noreturn]] void finish(const std::string& text, int status);

}  // namespace checks
