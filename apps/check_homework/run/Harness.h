// The small file that is linked beside a student's unchanged program.
//
// It stands in for the clocks and for std::random_device, so that a number in the environment
// chooses the board. It leaves rand() alone, which some programs do not use. It also makes output
// appear at once, and turns sleeping, system() and getch() into nothing.
#pragma once

#include <string>
#include <vector>

namespace checker {

// The environment variable that holds that number.
constexpr const char* SEED_VARIABLE = "CHECK_HOMEWORK_SEED";

// A file that it makes when the program calls time() again and again.
constexpr const char* CLOCK_WATCHED = "clock-watched";

std::string harnessSource();

// What the compiler needs to be told when it links the two.
std::vector<std::string> harnessLinkOptions();

}  // namespace checker
