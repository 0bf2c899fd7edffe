#include "course/judge/Scorecard.h"

#include <algorithm>

namespace course {

double pointsLostBy(const CheckResult& result) {
    if (result.verdict == Verdict::Failed) {
        return std::max(result.rule.points, result.rule.penalty);
    }
    return result.verdict == Verdict::Skipped ? result.rule.points : 0;
}

// The checks are in the order in which a program grows, so of equals the first is taken.
const CheckResult* Scorecard::mostUrgent() const {
    enum class Urgency { None, Doubt, Fault, FirstCause, Mistake, CompileError };
    const auto urgencyOf = [this](const CheckResult& result) {
        if (!firstCause.empty() && result.rule.name == firstCause) {
            return Urgency::FirstCause;
        }
        if (result.verdict == Verdict::Unchecked) {
            // What kept the game from being played may well be the cause of a later failure.
            return doubt.empty() ? Urgency::Doubt : Urgency::Fault;
        }
        if (result.verdict != Verdict::Failed) {
            return Urgency::None;
        }
        if (result.rule.name == COMPILES) {
            return Urgency::CompileError;
        }
        return result.rule.name == NO_MISTAKES ? Urgency::Mistake : Urgency::Fault;
    };
    const CheckResult* urgent = nullptr;
    for (const CheckResult& result : results) {
        if (urgencyOf(result) > (urgent == nullptr ? Urgency::None : urgencyOf(*urgent))) {
            urgent = &result;
        }
    }
    return urgent;
}

Verdict Scorecard::overall() const {
    const Verdict ofChecks = overallOf(count(Verdict::Failed), count(Verdict::Unchecked));
    return ofChecks == Verdict::Passed && !doubt.empty() ? Verdict::Unchecked : ofChecks;
}

bool Scorecard::hasAFault() const {
    return overall() == Verdict::Failed ||
           std::any_of(warnings.begin(), warnings.end(), [](const Mistake& warning) {
               return warning.severity == Severity::Certain;
           });
}

bool Scorecard::hadSystemError() const {
    return std::any_of(results.begin(), results.end(),
                       [](const CheckResult& result) { return result.hadSystemError; });
}

int Scorecard::count(Verdict verdict) const {
    return static_cast<int>(
        std::count_if(results.begin(), results.end(),
                      [verdict](const CheckResult& result) { return result.verdict == verdict; }));
}

double Scorecard::mark() const {
    double total = 0;
    for (const CheckResult& result : results) {
        if (result.verdict != Verdict::Unchecked && result.verdict != Verdict::Manual) {
            total += result.rule.points - pointsLostBy(result);
        }
    }
    return std::max(total, 0.0);
}

double Scorecard::pointsWaiting() const {
    double attainable = 0;
    for (const CheckResult& result : results) {
        attainable += result.rule.points - pointsLostBy(result);
    }
    return std::max(attainable, 0.0) - mark();
}

double Scorecard::outOf() const {
    double total = 0;
    for (const CheckResult& result : results) {
        total += result.rule.points;
    }
    return total;
}

Verdict overallOf(int failed, int unchecked) {
    if (failed > 0) {
        return Verdict::Failed;
    }
    return unchecked > 0 ? Verdict::Unchecked : Verdict::Passed;
}

}  // namespace course
