// The report on one program, for a student and for Gradescope.
#pragma once

#include <string>

#include "check_homework/checks/Examination.h"

namespace checker {

// "passed", "failed", "skipped" or "could not check".
const char* nameOf(Verdict verdict);

// "38 of 40 checks passed, 1 failed, 1 skipped".
std::string summaryOf(const Examination& examination);

std::string reportAsText(const Examination& examination, const std::string& fileName);

// Gradescope's results.json, with one point for each check that could be judged.
std::string reportAsJson(const Examination& examination);

}  // namespace checker
