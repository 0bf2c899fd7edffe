// The report on one program, for a student and for Gradescope.
#pragma once

#include <string>

#include "course/judge/Assignment.h"

namespace course {

// "passed", "failed", "skipped", "could not check" or "off".
const char* wordFor(Verdict verdict);

// "38.5 of 40", and then any points that wait on a person.
std::string markOf(const Examination& examination);

// The progress, the first failure with its evidence, and as much advice as fits 80 by 24.
std::string reportOnOneScreen(const Assignment& assignment, const Examination& examination);

// Every check.
std::string reportAsText(const Assignment& assignment, const Examination& examination,
                         const std::string& fileName);

// Gradescope's results.json.
std::string reportAsJson(const Assignment& assignment, const Examination& examination);

}  // namespace course
