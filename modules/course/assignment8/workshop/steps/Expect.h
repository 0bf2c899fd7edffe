// What a step of the workshop is, and how it says that something is wrong. The student's own
// compiler builds the files in this folder, as C++11. They use only the public functions in the
// headers.
#pragma once

#include <string>
#include <vector>

// The namespace keeps these names apart from any that a student chooses.
namespace course {
namespace steps {

struct Check {
    const char* sentence;   // What is true when the check passes.
    void (*run)();          // Returns if it passes, and calls fail() if not.
    const char* functions;  // Those that must be written for it, with spaces between.
    const char* hint;       // It must make sense whether they are written or not.
};

std::vector<Check> task1Checks();
std::vector<Check> task2Checks();
std::vector<Check> task3Checks();

// Every byte of a variable that was never given a value. No bool or pointer is made of these.
const char RUBBISH = '\xFE';

// Prints the text and ends this process, without running any more of the student's code.
[[noreturn]] void finish(const std::string& text, int status);

// Prints the evidence, and ends the check's process. If `expected` has several lines,
// the two are shown side by side. A hint given here takes the place of the check's own.
[[noreturn]] void fail(const std::string& tried, const std::string& expected,
                       const std::string& seen, std::string hint = "");

// Each of these fails unless the two values are the same.
void expect(const std::string& tried, bool expected, bool seen);
void expect(const std::string& tried, char expected, char seen);
void expect(const std::string& tried, int expected, int seen);

// The same for printed text, in which empty lines and spaces at the ends of lines do not matter.
bool isSameText(const std::string& expected, const std::string& seen);
void expect(const std::string& tried, const std::string& expected, const std::string& seen);

}  // namespace steps
}  // namespace course
