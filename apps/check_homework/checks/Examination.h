// Running every check on one student's program.
#pragma once

#include <string>
#include <vector>

#include "check_homework/run/Build.h"

namespace checker {

enum class Verdict {
    Passed,
    Failed,
    Skipped,   // It depends on a check that failed.
    Unchecked  // It cannot be told from outside.
};

// Failed if anything failed, or else Unchecked if anything was, or else Passed.
Verdict overallOf(int failed, int unchecked);

struct Outcome {
    std::string sentence;
    Verdict verdict = Verdict::Passed;
    std::string detail;  // The evidence and a hint, or the reason. It may hold a student's text.
};

struct Examination {
    std::vector<Outcome> outcomes;    // Always the same checks, in the same order.
    std::vector<std::string> advice;  // On things that the assignment does not ask for.

    int count(Verdict verdict) const;
    Verdict overall() const { return overallOf(count(Verdict::Failed), count(Verdict::Unchecked)); }
};

// Finishes the build, and checks its program. Each value of `series` gives other boards.
Examination examine(Build& build, unsigned series);

}  // namespace checker
