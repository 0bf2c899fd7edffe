// The results of the checks, for a student to read or for Gradescope.
#pragma once

#include <string>
#include <vector>

#include "Check.h"
#include "Sources.h"

namespace checks {

// NotAsked means that --task named another task.
enum class Verdict { NotAsked, NotRun, Passed, Failed };

struct Result {
    int task;  // 0 for the checks of a whole game, which only decide points.
    Check check;
    Verdict verdict;
    std::string details;  // Whole lines, on a failure.
    std::string ending;   // If the failure ended the check, what the code did, such as "crashed".
};

struct Findings {
    std::vector<Result> results;
    CompilersView compiler;
};

// Whether the checks pass, and the compiler is sure of no mistake.
bool allPass(const Findings& findings);

// The first failure and the next step, within a window of 80 by 24.
std::string reportOnOneScreen(const Findings& findings);

std::string reportInFull(const Findings& findings);
std::string reportAsJson(const Findings& findings);

}  // namespace checks
