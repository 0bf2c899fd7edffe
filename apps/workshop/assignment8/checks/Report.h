// The results of the checks, for a student to read or for Gradescope.
#pragma once

#include <string>
#include <vector>

#include "Check.h"

namespace checks {

// Stopped means that the program could not go on. NotAsked means that --task named another task.
enum class Verdict { NotAsked, NotRun, Passed, Failed, Stopped };

struct Result {
    int task;
    Check check;
    Verdict verdict;
    std::string details;  // Failed: whole lines. Stopped: what the code did, such as "crashed".
};

bool allPass(const std::vector<Result>& results);

std::string reportAsText(const std::vector<Result>& results);
std::string reportAsJson(const std::vector<Result>& results);

}  // namespace checks
