#include "course/judge/Scorecard.h"

#include <algorithm>
#include <map>

#include "core/Errors.h"
#include "core/internal/Text.h"

namespace course {
namespace {

// What a body found, before the other checks are looked at.
struct Finding {
    CheckResult result;
    std::string cause;
    std::string suspects;
    bool isWorkedAround = false;
    bool standsAlone = false;
};

using Findings = std::map<std::string, Finding>;

Finding findingOf(const Rule& rule, const std::function<void()>& body) {
    try {
        body();
        return {{rule, Verdict::Passed, ""}, "", ""};
    } catch (const Failure& failure) {
        return {{rule, Verdict::Failed, failure.evidence},
                failure.cause,
                "",
                failure.isWorkedAround,
                failure.standsAlone};
    } catch (const Uncheckable& uncheckable) {
        return {{rule, Verdict::Unchecked, uncheckable.reason}, "", uncheckable.suspects};
    } catch (const ManualCheck& left) {
        return {{rule, Verdict::Manual, left.reason}, "", ""};
    } catch (const gridgames::IoError& error) {
        const std::string reason =
            std::string("This must be judged by hand, since ") + error.what() + '.';
        const bool isOurs = dynamic_cast<const PastOurLimits*>(&error) == nullptr;
        return {{rule, Verdict::Unchecked, reason, isOurs}, "", ""};
    }
}

// The first cause is handed on. A fault that the teacher has turned off must cost nothing.
CheckResult blockedBy(const CheckResult& earlier, const Rule& rule) {
    if (earlier.verdict != Verdict::Failed) {
        return {rule, earlier.verdict, earlier.detail, earlier.hadSystemError};
    }
    if (earlier.rule.isOff) {
        return {rule, Verdict::Unchecked,
                "This needs a check that is turned off: " + earlier.rule.sentence};
    }
    return {rule, Verdict::Skipped,
            "This cannot hold while another check fails: " + earlier.rule.sentence};
}

CheckResult resultOf(const Finding& finding, const Findings& findings) {
    CheckResult result = finding.result;
    if (result.verdict == Verdict::Passed || finding.standsAlone) {
        return result;
    }
    for (const std::string& name : gridgames::split(result.rule.needs, " ")) {
        const CheckResult needed = resultOf(findings.at(name), findings);
        const bool isWorkedAround =
            needed.verdict == Verdict::Failed && findings.at(name).isWorkedAround;
        if (needed.verdict != Verdict::Passed && !isWorkedAround &&
            result.verdict != Verdict::Skipped) {
            result = blockedBy(needed, result.rule);
        }
    }
    for (const std::string& name : gridgames::split(finding.suspects, " ")) {
        const CheckResult& suspect = findings.at(name).result;
        if (suspect.verdict == Verdict::Failed && result.verdict != Verdict::Skipped) {
            result = blockedBy(suspect, result.rule);
        }
    }
    return result;
}

}  // namespace

double pointsLostBy(const CheckResult& result) {
    if (result.verdict == Verdict::Failed) {
        return std::max(result.rule.points, result.rule.penalty);
    }
    return result.verdict == Verdict::Skipped ? result.rule.points : 0;
}

const CheckResult* Scorecard::mostUrgent() const {
    const CheckResult* urgent = nullptr;
    const Verdict worst = overall();
    for (const CheckResult& result : results) {
        if (result.verdict != worst || worst == Verdict::Passed) {
            continue;
        }
        const bool isMistake = worst == Verdict::Failed && result.rule.name == NO_MISTAKES;
        if (urgent == nullptr || (isMistake && urgent->rule.name != COMPILES)) {
            urgent = &result;
        }
    }
    return urgent;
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

double Scorecard::waiting() const {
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

std::vector<CheckResult> runEachCheck(const Rubric& rubric,
                                      const std::function<void(std::size_t)>& runBody) {
    Findings findings;
    for (std::size_t index = 0; index < rubric.size(); ++index) {
        findings.emplace(rubric[index].name, findingOf(rubric[index], [&] { runBody(index); }));
    }
    std::vector<CheckResult> results;
    std::map<std::string, CheckResult> firstOfCause;
    for (const Rule& rule : rubric) {
        const Finding& finding = findings.at(rule.name);
        CheckResult result = resultOf(finding, findings);
        if (rule.isOff) {
            result = {rule, Verdict::Off, ""};
            result.rule.points = 0;
        }
        if (result.verdict == Verdict::Failed && !finding.cause.empty() &&
            !firstOfCause.emplace(finding.cause, result).second) {
            result = blockedBy(firstOfCause.at(finding.cause), rule);
        }
        result.hadSystemError =
            !rule.isOff && (result.hadSystemError || finding.result.hadSystemError);
        results.push_back(result);
    }
    return results;
}

}  // namespace course
