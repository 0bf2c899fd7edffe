#include "course/judge/RunningChecks.h"

#include "core/Errors.h"

namespace course {
namespace {

// The first few places of the warnings that say this.
std::string placesOf(const std::string& what, const std::vector<Mistake>& warnings) {
    constexpr int MOST_NAMED = 4;
    std::string places;
    int count = 0;
    for (const Mistake& warning : warnings) {
        if (warning.what == what && ++count <= MOST_NAMED) {
            places += (count == 1 ? "" : ", ") + describe(warning.places[0]);
        }
    }
    return count > MOST_NAMED ? places + " and more" : places;
}

}  // namespace

void requireCompiles(const Build& build) {
    if (build.result() == BuildResult::Failed || build.result() == BuildResult::Mended) {
        throw Failure(build.problem());
    }
    requireAProgram(build);
}

void requireAProgram(const Build& build) {
    if (build.result() == BuildResult::Failed) {
        throw Uncheckable("There is no program to try, since the code could not be mended.");
    }
    if (build.result() == BuildResult::NeedsOtherSystem) {
        throw PastOurLimits(build.problem());
    }
    if (build.result() == BuildResult::ComputerAtFault) {
        throw gridgames::IoError(build.problem());
    }
}

std::string notThisAssignment(const std::string& title) {
    return "This does not look like " + title +
           ", in its code or in what it prints. Is it the right file?";
}

std::string describeBadExit(const Exit& exit) {
    if (exit.stop == Stop::Crashed) {
        return "crashed: " + exit.crash + '.';
    }
    return exit.stop == Stop::TimedOut
               ? "got stuck: it worked for seconds, and neither asked for more nor ended. "
                 "Look for a loop whose condition never becomes false."
               : "printed without end. Look for a loop that never reads, or whose condition never "
                 "becomes false.";
}

Failure asABreakdown(Failure failure, const Exit& exit) {
    failure.cause = describeBadExit(exit);
    failure.fitsTheHint = false;
    return failure;
}

void addWarnings(Scorecard& scorecard, const std::vector<Mistake>& warnings) {
    Strings advised;
    for (const Mistake& warning : warnings) {
        if (warning.severity != Severity::Advice) {
            scorecard.warnings.push_back(warning);
        } else if (!isAmong(warning.what, advised)) {
            advised.push_back(warning.what);
            scorecard.advice.push_back(placesOf(warning.what, warnings) + ": " + warning.what);
        }
    }
}

void addAdvice(Scorecard& scorecard, const GameRunner& runner) {
    std::vector<std::string>& advice = scorecard.advice;
    if (runner.hasHeard(Signal::WatchesClock)) {
        advice.emplace_back(
            "Your program calls time() again and again. If srand is inside a loop, the same "
            "numbers come until the next second, and the game seems frozen. Call it once, at the "
            "start of main.");
    }
    if (runner.hasHeard(Signal::UsesRandomDevice)) {
        advice.emplace_back(
            "With MinGW before 9.2, which Code::Blocks 20.03 comes with, std::random_device gives "
            "the same numbers on every run. To be safe there, add time(nullptr) to your seed.");
    }
}

}  // namespace course
