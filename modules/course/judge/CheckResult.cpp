#include "course/judge/CheckResult.h"

#include <algorithm>

#include "core/internal/Text.h"

namespace course {
namespace {

using gridgames::split;

// What one check has found.
struct Finding {
    CheckResult own;     // By its body alone.
    CheckResult result;  // In the light of the other checks.
    std::string cause;
    std::string suspects;
    bool isWorkedAround = false;
};

using Findings = std::vector<Finding>;

Finding findingOf(const Rule& rule, const std::function<void()>& body) {
    Finding finding;
    try {
        body();
        finding.own = {rule, Verdict::Passed, ""};
    } catch (const Failure& failure) {
        finding.own = {rule, Verdict::Failed, failure.evidence};
        finding.own.output = failure.output;
        if (!failure.fitsTheHint) {
            finding.own.rule.hint.clear();
        }
        finding.cause = failure.cause;
        finding.isWorkedAround = failure.isWorkedAround;
    } catch (const Uncheckable& uncheckable) {
        finding.own = {rule, Verdict::Unchecked, uncheckable.reason};
        finding.own.output = uncheckable.output;
        finding.suspects = uncheckable.suspects;
    } catch (const ManualCheck& manual) {
        finding.own = {rule, Verdict::Manual, manual.reason};
    } catch (const NothingToJudge& nothing) {
        finding.own = {rule, Verdict::NotApplicable, nothing.reason};
    } catch (const gridgames::IoError& error) {
        const std::string reason = error.what();
        finding.own = {rule, Verdict::Unchecked,
                       "This must be judged by hand, since " + reason + '.'};
        finding.own.hadSystemError = dynamic_cast<const PastOurLimits*>(&error) == nullptr;
    }
    return finding;
}

// The first cause is handed on. A fault that the teacher has turned off must cost nothing.
CheckResult blockedBy(const CheckResult& other, const Rule& rule, Played played) {
    if (other.verdict != Verdict::Failed) {
        return {rule, other.verdict, other.detail, other.hadSystemError};
    }
    if (other.rule.isOff) {
        return {rule, Verdict::Unchecked,
                "This needs a check that is turned off: " + other.rule.sentence};
    }
    if (played == Played::NoWholeGame) {
        return {rule, Verdict::Unchecked,
                "This could not be seen while another check fails: " + other.rule.sentence};
    }
    return {rule, Verdict::Skipped,
            "This cannot pass while another check fails: " + other.rule.sentence};
}

// The checks that keep this one from a verdict of its own.
std::vector<const Finding*> blockersOf(const Finding& finding, const Findings& findings) {
    std::vector<const Finding*> blockers;
    for (const Finding& other : findings) {
        const std::string& name = other.own.rule.name;
        const bool hasFailed = other.result.verdict == Verdict::Failed;
        const bool holds = other.result.earnsItsPoints() || (hasFailed && other.isWorkedAround);
        if ((!holds && isAmong(name, split(finding.own.rule.needs, " "))) ||
            (hasFailed && isAmong(name, split(finding.suspects, " ")))) {
            blockers.push_back(&other);
        }
    }
    return blockers;
}

CheckResult resultOf(const Finding& finding, const Findings& findings, Played played) {
    CheckResult result = finding.own;
    if (result.earnsItsPoints()) {
        return result;
    }
    bool isExplained = false;
    for (const Finding* const blocker : blockersOf(finding, findings)) {
        // A failure says more than a doubt does.
        if (!isExplained) {
            result = blockedBy(blocker->result, result.rule, played);
            isExplained =
                result.verdict == Verdict::Skipped || blocker->result.verdict == Verdict::Failed;
        }
    }
    // This one was itself seen to fail, so it loses its points whether a game was played or not.
    for (const Finding* earlier = findings.data(); earlier != &finding; ++earlier) {
        if (result.verdict == Verdict::Failed && earlier->result.verdict == Verdict::Failed &&
            !earlier->own.rule.isOff && !finding.cause.empty() && earlier->cause == finding.cause) {
            result = blockedBy(earlier->result, result.rule, Played::WholeGame);
        }
    }
    return result;
}

// A penalty can take only what is left, so that the costs in a report add up.
void limitPenalties(std::vector<CheckResult>& results) {
    double left = 0;
    for (const CheckResult& result : results) {
        const bool isLost = result.verdict == Verdict::Failed || result.verdict == Verdict::Skipped;
        left += isLost ? 0 : result.rule.points;
    }
    for (CheckResult& result : results) {
        Rule& rule = result.rule;
        if (result.verdict == Verdict::Failed && rule.penalty > rule.points) {
            rule.penalty = std::min(rule.penalty, rule.points + left);
            left -= rule.penalty - rule.points;
        }
    }
}

}  // namespace

std::vector<CheckResult> runEachCheck(const Rubric& rubric,
                                      const std::function<void(std::size_t)>& runBody,
                                      Played played) {
    Findings findings;
    for (std::size_t index = 0; index < rubric.size(); ++index) {
        findings.push_back(findingOf(rubric[index], [&] { runBody(index); }));
    }
    // A check may depend on a later one, so this goes round until all have settled.
    for (bool hasChanged = true; hasChanged;) {
        hasChanged = false;
        for (Finding& finding : findings) {
            const CheckResult before =
                std::exchange(finding.result, resultOf(finding, findings, played));
            hasChanged = hasChanged || finding.result.verdict != before.verdict ||
                         finding.result.detail != before.detail;
        }
    }
    std::vector<CheckResult> results;
    for (const Finding& finding : findings) {
        CheckResult& result = results.emplace_back(finding.result);
        result.hadSystemError = result.hadSystemError || finding.own.hadSystemError;
        if (result.rule.isOff) {
            result = {result.rule, Verdict::Off, ""};
            result.rule.points = 0;
        }
    }
    limitPenalties(results);
    return results;
}

void attempt(const std::function<void()>& work) {
    findingOf({}, work);
}

}  // namespace course
