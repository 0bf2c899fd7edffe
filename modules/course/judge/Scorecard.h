// The results of all checks on one program, and the points that they add up to.
#pragma once

#include <string>
#include <vector>

#include "course/compile/explain/MistakeAtLine.h"
#include "course/judge/CheckResult.h"

namespace course {

// A failed or skipped check loses its points. With a penalty, a failure loses more than that.
double pointsLostBy(const CheckResult& result);

// Failed if anything failed, or else Unchecked if anything was, or else Passed.
Verdict overallOf(int failed, int unchecked);

struct Scorecard {
    std::vector<CheckResult> results;  // One for each rule of the rubric, in its order.
    std::vector<Mistake> warnings;     // Lines that are likely mistakes, the first to mend first.
    std::vector<std::string> advice;   // On things that the assignment does not ask for.
    std::string note = {};             // Anything that was assumed or changed in order to mark it.
    Excerpt game = {};                 // One whole game, or else the start of what it printed.

    // Why the mark cannot be final without a person. Empty only if a whole game was played.
    std::string doubt = {};

    // The name of a check whose fault the code explains, such as a function that is never called.
    std::string firstCause = {};

    // Whether a check fails, or a warning is certain.
    bool hasAFault() const;

    // The check to work on first. Null if none failed, and all could be made.
    const CheckResult* mostUrgent() const;

    // Whether trouble of ours kept any check from being made.
    bool hadSystemError() const;

    int count(Verdict verdict) const;
    Verdict overall() const;

    // The points of the checks that passed, less any penalties. It is never below 0.
    double mark() const;

    // The most that a person can add to that.
    double pointsWaiting() const;

    double outOf() const;
};

}  // namespace course
