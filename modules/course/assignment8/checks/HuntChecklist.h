// The groups of Assignment 8's checks.
#pragma once

#include <vector>

#include "course/assignment8/play/HuntProgram.h"

namespace course::assignment8 {

using Check = CheckOf<HuntProgram>;

std::vector<Check> classChecks();
std::vector<Check> playChecks();  // Those that the rubric has points for.
std::vector<Check> ruleChecks();
Check privateDataCheck();
Check statusCheck();

// Nothing unless Square has public variables.
std::string adviceOnSquare(HuntProgram& subject);

}  // namespace course::assignment8
