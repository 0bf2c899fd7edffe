// The groups of Homework 3's checks.
#pragma once

#include <vector>

#include "course/homework3/play/LavaProgram.h"

namespace course::homework3 {

using Check = CheckOf<LavaProgram>;

// The first six are in the order in which a program grows.
std::vector<Check> openingChecks();
std::vector<Check> boardChecks();
std::vector<Check> outsideChecks();
std::vector<Check> rockAndExitChecks();
std::vector<Check> lavaChecks();
std::vector<Check> messageChecks();
std::vector<Check> detailChecks();
std::vector<Check> meaningChecks();
std::vector<Check> functionChecks();
std::vector<Check> mistakeChecks();  // It plays the games of all the others again.

}  // namespace course::homework3
