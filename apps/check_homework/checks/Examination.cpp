#include "check_homework/checks/Examination.h"

#include <algorithm>
#include <map>

#include "check_homework/checks/Check.h"
#include "check_homework/read/Diagnostics.h"
#include "core/Errors.h"

namespace checker {
namespace {

constexpr const char* ABOUT_LETTERS =
    "A letter in place of a number makes your program run wild. The assignment does not ask you to "
    "handle that. If you want to, look up cin.fail(), cin.clear() and cin.ignore().";
constexpr const char* ABOUT_THE_CLOCK =
    "Your program calls time() again and again. If srand is inside a loop, the same numbers come "
    "until the next second, and the game seems frozen. Call it once, at the start of main.";

std::vector<Check> allChecks() {
    std::vector<Check> all;
    for (const std::vector<Check>& group : {openingChecks(), boardChecks(), outsideChecks(),
                                            rockAndExitChecks(), lavaChecks(), messageChecks()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

// A check that was not run hands on the first cause, and not its own name.
Outcome heldUpBy(const Outcome& earlier, const Check& check) {
    if (earlier.verdict == Verdict::Failed) {
        return {check.sentence, Verdict::Skipped, "This waits for: " + earlier.sentence};
    }
    return {check.sentence, earlier.verdict, earlier.detail};
}

Outcome outcomeOf(const Check& check, Subject& subject, const std::map<Topic, Outcome>& earlier) {
    for (const Topic topic : check.needs) {
        if (earlier.at(topic).verdict != Verdict::Passed) {
            return heldUpBy(earlier.at(topic), check);
        }
    }
    try {
        check.run(subject);
        return {check.sentence, Verdict::Passed, ""};
    } catch (const Failure& failure) {
        return {check.sentence, Verdict::Failed, failure.evidence + "\nHint: " + check.hint};
    } catch (const Uncheckable& uncheckable) {
        return {check.sentence, Verdict::Unchecked, uncheckable.reason};
    }
}

void runChecks(const Build& build, unsigned series, Examination& examination) {
    Subject subject(build, series);
    std::map<Topic, Outcome> earlier;
    for (const Check& check : allChecks()) {
        examination.outcomes.push_back(outcomeOf(check, subject, earlier));
        earlier[check.topic] = examination.outcomes.back();
    }
    if (earlier.at(Topic::Answers).verdict == Verdict::Passed &&
        subject.typist().losesItsHeadOverALetter()) {
        examination.advice.emplace_back(ABOUT_LETTERS);
    }
    if (build.hasWatchedTheClock()) {
        examination.advice.emplace_back(ABOUT_THE_CLOCK);
    }
}

void holdUpTheRest(const Outcome& cause, Examination& examination) {
    const std::vector<Check> checks = allChecks();
    for (std::size_t index = examination.outcomes.size() - 1; index < checks.size(); ++index) {
        examination.outcomes.push_back(heldUpBy(cause, checks[index]));
    }
}

}  // namespace

int Examination::count(Verdict verdict) const {
    return static_cast<int>(
        std::count_if(outcomes.begin(), outcomes.end(),
                      [verdict](const Outcome& outcome) { return outcome.verdict == verdict; }));
}

Verdict overallOf(int failed, int unchecked) {
    if (failed > 0) {
        return Verdict::Failed;
    }
    return unchecked > 0 ? Verdict::Unchecked : Verdict::Passed;
}

Examination examine(Build& build, unsigned series) {
    Outcome compiles = {"It compiles.", Verdict::Passed, ""};
    if (!build.finish()) {
        compiles.verdict = Verdict::Failed;
        compiles.detail = build.obstacle().empty()
                              ? explainError(build.log())
                              : "It could not be compiled: " + build.obstacle() + '.';
    }
    Examination examination{{compiles}, explainWarnings(build.log())};
    if (compiles.verdict == Verdict::Failed) {
        holdUpTheRest(compiles, examination);
        return examination;
    }
    try {
        runChecks(build, series, examination);
    } catch (const gridgames::IoError& error) {
        // A virus scanner may have taken the program away. The rest of a class can still be
        // checked.
        holdUpTheRest({"", Verdict::Unchecked, std::string("The checker ") + error.what() + '.'},
                      examination);
    }
    return examination;
}

}  // namespace checker
