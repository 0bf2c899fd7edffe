#include "course/judge/Scorecard.h"

#include <algorithm>
#include <map>

#include "core/Errors.h"
#include "core/internal/Text.h"

namespace course {
namespace {

// What a body found, before the other checks are looked at.
struct Finding {
    Outcome outcome;
    std::string cause;
    std::string suspects;
    bool isAllowedFor = false;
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
                failure.isAllowedFor,
                failure.standsAlone};
    } catch (const Uncheckable& uncheckable) {
        return {{rule, Verdict::Unchecked, uncheckable.reason}, "", uncheckable.suspects};
    } catch (const LeftToAPerson& left) {
        return {{rule, Verdict::Left, left.reason}, "", ""};
    } catch (const gridgames::IoError& error) {
        const std::string reason =
            std::string("This must be judged by hand, since ") + error.what() + '.';
        const bool isOurs = dynamic_cast<const BeyondUs*>(&error) == nullptr;
        return {{rule, Verdict::Unchecked, reason, isOurs}, "", ""};
    }
}

// The first cause is handed on. A fault that the teacher has turned off must cost nothing.
Outcome heldUpBy(const Outcome& earlier, const Rule& rule) {
    if (earlier.verdict != Verdict::Failed) {
        return {rule, earlier.verdict, earlier.detail, earlier.hadTrouble};
    }
    if (earlier.rule.isOff) {
        return {rule, Verdict::Unchecked,
                "This needs a check that is turned off: " + earlier.rule.sentence};
    }
    return {rule, Verdict::Skipped,
            "This cannot hold while another check fails: " + earlier.rule.sentence};
}

Outcome outcomeOf(const Finding& finding, const Findings& findings) {
    Outcome outcome = finding.outcome;
    if (outcome.verdict == Verdict::Passed || finding.standsAlone) {
        return outcome;
    }
    for (const std::string& name : gridgames::split(outcome.rule.needs, " ")) {
        const Outcome needed = outcomeOf(findings.at(name), findings);
        const bool isAllowedFor =
            needed.verdict == Verdict::Failed && findings.at(name).isAllowedFor;
        if (needed.verdict != Verdict::Passed && !isAllowedFor &&
            outcome.verdict != Verdict::Skipped) {
            outcome = heldUpBy(needed, outcome.rule);
        }
    }
    for (const std::string& name : gridgames::split(finding.suspects, " ")) {
        const Outcome& suspect = findings.at(name).outcome;
        if (suspect.verdict == Verdict::Failed && outcome.verdict != Verdict::Skipped) {
            outcome = heldUpBy(suspect, outcome.rule);
        }
    }
    return outcome;
}

}  // namespace

double pointsLostBy(const Outcome& outcome) {
    if (outcome.verdict == Verdict::Failed) {
        return std::max(outcome.rule.points, outcome.rule.penalty);
    }
    return outcome.verdict == Verdict::Skipped ? outcome.rule.points : 0;
}

const Outcome* Examination::mostUrgent() const {
    const Outcome* urgent = nullptr;
    const Verdict worst = overall();
    for (const Outcome& outcome : outcomes) {
        if (outcome.verdict != worst || worst == Verdict::Passed) {
            continue;
        }
        const bool isMistake = worst == Verdict::Failed && outcome.rule.name == NO_MISTAKES;
        if (urgent == nullptr || (isMistake && urgent->rule.name != COMPILES)) {
            urgent = &outcome;
        }
    }
    return urgent;
}

bool Examination::needsMending() const {
    return overall() == Verdict::Failed ||
           std::any_of(warnings.begin(), warnings.end(), [](const Mistake& warning) {
               return warning.severity == Severity::Certain;
           });
}

bool Examination::hadTrouble() const {
    return std::any_of(outcomes.begin(), outcomes.end(),
                       [](const Outcome& outcome) { return outcome.hadTrouble; });
}

int Examination::count(Verdict verdict) const {
    return static_cast<int>(
        std::count_if(outcomes.begin(), outcomes.end(),
                      [verdict](const Outcome& outcome) { return outcome.verdict == verdict; }));
}

double Examination::mark() const {
    double total = 0;
    for (const Outcome& outcome : outcomes) {
        if (outcome.verdict != Verdict::Unchecked && outcome.verdict != Verdict::Left) {
            total += outcome.rule.points - pointsLostBy(outcome);
        }
    }
    return std::max(total, 0.0);
}

double Examination::waiting() const {
    double attainable = 0;
    for (const Outcome& outcome : outcomes) {
        attainable += outcome.rule.points - pointsLostBy(outcome);
    }
    return std::max(attainable, 0.0) - mark();
}

double Examination::outOf() const {
    double total = 0;
    for (const Outcome& outcome : outcomes) {
        total += outcome.rule.points;
    }
    return total;
}

Verdict overallOf(int failed, int unchecked) {
    if (failed > 0) {
        return Verdict::Failed;
    }
    return unchecked > 0 ? Verdict::Unchecked : Verdict::Passed;
}

std::vector<Outcome> judge(const Rubric& rubric, const std::function<void(std::size_t)>& runBody) {
    Findings findings;
    for (std::size_t index = 0; index < rubric.size(); ++index) {
        findings.emplace(rubric[index].name, findingOf(rubric[index], [&] { runBody(index); }));
    }
    std::vector<Outcome> outcomes;
    std::map<std::string, Outcome> firstOfCause;
    for (const Rule& rule : rubric) {
        const Finding& finding = findings.at(rule.name);
        Outcome outcome = outcomeOf(finding, findings);
        if (rule.isOff) {
            outcome = {rule, Verdict::Off, ""};
            outcome.rule.points = 0;
        }
        if (outcome.verdict == Verdict::Failed && !finding.cause.empty() &&
            !firstOfCause.emplace(finding.cause, outcome).second) {
            outcome = heldUpBy(firstOfCause.at(finding.cause), rule);
        }
        outcome.hadTrouble = !rule.isOff && (outcome.hadTrouble || finding.outcome.hadTrouble);
        outcomes.push_back(outcome);
    }
    return outcomes;
}

}  // namespace course
