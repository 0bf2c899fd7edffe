// What the checker and the harness, which is linked beside a student's program, agree on.
//
// With the harness, what the program prints depends on nothing but variables in the
// environment. One holds all that is to be typed. Another sets the clocks and std::random_device,
// and so chooses the board. rand() is left alone. Sleeping and system() are turned into nothing.
#pragma once

#include <cstdlib>

namespace course {

constexpr const char* SEED_VARIABLE = "CHECK_HOMEWORK_SEED";

// It holds entries, such as a guess with its line end. ENTRY_START stands before each.
constexpr const char* INPUT_VARIABLE = "CHECK_HOMEWORK_INPUT";
constexpr char ENTRY_START = '|';

// If this is set, the keyboard is as on Windows: getch() reads an entry, and fflush(stdin) and
// cin.sync() drop the rest of the line. If not, getch() gives Enter, and those two do nothing.
constexpr const char* WINDOWS_VARIABLE = "CHECK_HOMEWORK_WINDOWS";

// If this is set, WantsEntry and WantsMore are followed by a site: some letters that stand for the
// calls which led to that read. A program that waits at the same site is asking the same question.
constexpr const char* SITES_VARIABLE = "CHECK_HOMEWORK_SITES";
constexpr int SITE_LENGTH = 6;

// The harness tells us things in the midst of the program's output, with a password and then a
// letter. The password is new on each run of the checker, and is wiped before the program starts.
constexpr const char* PASSWORD_VARIABLE = "CHECK_HOMEWORK_PASSWORD";
constexpr int PASSWORD_LENGTH = 16;
enum class Signal : char {
    Ready = 'R',             // The harness works.
    Broken = 'B',            // It could not write its file.
    WantsEntry = 'E',        // The program would now wait for the next entry.
    WantsMore = 'M',         // There was none, so it was ended.
    ScansAhead = 'S',        // A format of scanf() ends in white space.
    WatchesClock = 'C',      // It has called time() a hundred times.
    UsesRandomDevice = 'D',  // It has drawn a number from std::random_device.
    Trapped = 'T',           // A record of Traps.h follows.
};

// Empty if it is not set.
inline const char* valueOfVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace course
