// What a check is, and how it says that something is wrong. You need not read or change the files
// in this folder. They use only the public functions in the headers.
#pragma once

#include <string>
#include <vector>

// The namespace keeps these names apart from any that you choose.
namespace checks {

// The line of the assignment's rubric that a check counts towards.
enum class Rubric { None, RandomItems, Movement, FoundItemsStay };

struct Check {
    std::string sentence;  // What is true when the check passes.
    void (*run)();         // Returns if it passes, and calls fail() if not.
    Rubric rubric;
    std::string hint;
};

std::vector<Check> task1Checks();
std::vector<Check> task2Checks();
std::vector<Check> task3Checks();

// The least that a game must do for each rubric line. If all the tasks' checks pass, so do these.
std::vector<Check> wholeGameChecks();

// Every byte of a variable that was never given a value. No bool or pointer is made of these.
const char RUBBISH = '\xFE';

const char* const FAILED_MARK = "\n[[failed\n";

// Prints that mark and the evidence, and ends the check's process. If `expected` has several lines,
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

}  // namespace checks
