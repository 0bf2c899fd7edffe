// The report on one program, for a student and for Gradescope.
#pragma once

#include <string>

#include "course/judge/Assignment.h"

namespace course {

// Such as "passed" or "could not check", as the table of marks has it.
const char* wordFor(Verdict verdict);

// With its line quoted.
std::string warningText(const Mistake& warning);

// The program's output that proves a failure, as the full report has it. It may be nothing.
std::string outputOf(const CheckResult& result);

// The same for one whole game, or else for what it printed in place of one.
std::string gameOf(const Scorecard& scorecard);

// "38.5 of 40"
std::string markOf(const Scorecard& scorecard);

// How many checks passed, and the mark if they have points. It is not yet broken into lines.
std::string progressOf(const Scorecard& scorecard);

// F9 cannot easily give an option, so there every check is written to a file.
enum class StartedBy { F9, Command };
constexpr const char* FULL_REPORT_FILE = "build/report.txt";

// The first failure, as much advice as fits 80 by 24, and last the progress and the next step. Any
// `note` is always shown.
std::string reportOnOneScreen(const Assignment& assignment, const Scorecard& scorecard,
                              StartedBy start, const std::string& note = "");

// Every check.
std::string reportAsText(const Assignment& assignment, const Scorecard& scorecard,
                         const std::string& fileName);

// Gradescope's results.json.
std::string reportAsJson(const Assignment& assignment, const Scorecard& scorecard);

}  // namespace course
