// Keeps the report alive when the code under test crashes, hangs or calls exit(). This is the only
// part of the checks that differs between Windows and other systems.
#pragma once

#include <string>

namespace checks {

// The report to print in each case.
struct LastWords {
    std::string afterCrash;
    std::string afterHang;
    std::string afterExit;
};

// Call it once, with argv[0]. From then on only finish() writes to the standard output.
void startGuard(const char* program);

// Call it before each check, which then has a few seconds. Time at a breakpoint does not count.
void prepare(const LastWords& words);

// Prints the report and ends the program.
[[noreturn]] void finish(const std::string& report, int status);

// Starts this program again with two arguments. Gives its exit status, or -1 if it did not run.
int runAgain(const std::string& option, const std::string& value);

}  // namespace checks
