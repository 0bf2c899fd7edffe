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
    void (*run)();         // Returns if it passes, and throws a Failure if not.
    Rubric rubric;
    std::string hint;
};

std::vector<Check> task1Checks();
std::vector<Check> task2Checks();
std::vector<Check> task3Checks();

struct Failure {
    std::string details;  // Whole lines: what was tried, what was expected and what was seen.
};

// Ends the check. If `expected` has several lines, the two are shown side by side.
[[noreturn]] void fail(const std::string& tried, const std::string& expected,
                       const std::string& seen);

// Each of these fails unless the two values are the same.
void expect(const std::string& tried, bool expected, bool seen);
void expect(const std::string& tried, char expected, char seen);
void expect(const std::string& tried, int expected, int seen);

// The same for printed text, in which empty lines and spaces at the ends of lines do not matter.
void expect(const std::string& tried, const std::string& expected, const std::string& seen);

// Breaks a label and its sentence into lines that fit a console window.
std::string wrapped(std::string text);

}  // namespace checks
