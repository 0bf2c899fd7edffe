#include "course/judge/CheckResult.h"

#include <map>

#include "core/internal/Text.h"

namespace course {
namespace {

// What a body found, before the other checks are looked at.
struct Finding {
    CheckResult result;
    std::string cause;
    std::string suspects;
    bool isWorkedAround = false;
};

using Findings = std::map<std::string, Finding>;

Finding findingOf(const Rule& rule, const std::function<void()>& body) {
    Finding finding;
    try {
        body();
        finding.result = {rule, Verdict::Passed, ""};
    } catch (const Failure& failure) {
        finding.result = {rule, Verdict::Failed, failure.evidence};
        finding.cause = failure.cause;
        finding.isWorkedAround = failure.isWorkedAround;
    } catch (const Uncheckable& uncheckable) {
        finding.result = {rule, Verdict::Unchecked, uncheckable.reason};
        finding.suspects = uncheckable.suspects;
    } catch (const ManualCheck& manual) {
        finding.result = {rule, Verdict::Manual, manual.reason};
    } catch (const gridgames::IoError& error) {
        const std::string reason = error.what();
        finding.result = {rule, Verdict::Unchecked,
                          "This must be judged by hand, since " + reason + '.'};
        finding.result.hadSystemError = dynamic_cast<const PastOurLimits*>(&error) == nullptr;
    }
    return finding;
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
    if (result.verdict == Verdict::Passed) {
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
