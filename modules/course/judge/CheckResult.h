// What one check can find, and how its result depends on the checks that it needs.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "core/Errors.h"
#include "course/judge/Rubric.h"
#include "course/judge/play/Transcript.h"

namespace course {

// A check's body throws this if the program breaks its rule.
struct Failure {
    explicit Failure(std::string seen, std::string kind = "")
        : evidence(std::move(seen)), cause(std::move(kind)) {}
    Failure(std::string seen, Excerpt printed)
        : evidence(std::move(seen)), output(std::move(printed)) {}

    std::string evidence;
    Excerpt output;     // The proof, if it was seen in a game.
    std::string cause;  // If any. Of the failures with one cause, only the first is reported.

    // Whether the other checks work round this fault, so that any failure of theirs is another.
    bool isWorkedAround = false;

    // False for a fault, such as a crash, that is not the kind which the check's hint is about.
    bool fitsTheHint = true;
};

inline Failure workedAround(Failure failure) {
    failure.isWorkedAround = true;
    return failure;
}

// It throws this if nobody can tell from outside, and an IoError for trouble of our own.
struct Uncheckable {
    explicit Uncheckable(std::string why, std::string names = "")
        : reason(std::move(why)), suspects(std::move(names)) {}

    std::string reason;
    std::string suspects;  // Names of checks whose failure would explain it.
    Excerpt output = {};   // What could not be read, if that is the trouble.
};

// It is the program's own doing, such as being too slow, so another try would end the same way.
class PastOurLimits : public gridgames::IoError {
public:
    using IoError::IoError;
};

// It throws this if the rule is one that only a person can ever judge.
struct ManualCheck {
    std::string reason;
};

// It throws this if the rule was not seen to hold, and yet must cost nothing: the program is free
// to lack what it is about, or another check has the cost.
struct NothingToJudge {
    std::string reason;
};

enum class Verdict {
    Passed,
    Failed,
    Skipped,       // It cannot pass, for a fault that another check names.
    Unchecked,     // A person must judge it.
    Off,           // The teacher's rubric says so.
    Manual,        // No program could judge it, so it is always a person's.
    NotApplicable  // It keeps its points, though it is not called passed.
};

// The names of two checks that every assignment has. The second is for mistakes at their line, from
// which other failures often follow.
constexpr const char* COMPILES = "compiles";
constexpr const char* NO_MISTAKES = "no-mistakes";

struct CheckResult {
    Rule rule;
    Verdict verdict = Verdict::Passed;
    std::string detail;           // The evidence, or the reason. It may hold a student's text.
    bool hadSystemError = false;  // Of ours, such as a full disk.
    Excerpt output = {};          // What proves that, if it was seen in a game.

    bool earnsItsPoints() const {
        return verdict == Verdict::Passed || verdict == Verdict::NotApplicable;
    }
};

// Whether the program has played a whole game. If not, no check is skipped for the failure of one
// that it needs, since the checker's way of playing may be to blame.
enum class Played { WholeGame, NoWholeGame };

// Calls `runBody` with the number of each rule, whatever became of the others. So a check earns its
// points by itself, and what it needs decides only which failures are reported as faults. It is
// skipped only for a check that is reported as failed.
std::vector<CheckResult> runEachCheck(const Rubric& rubric,
                                      const std::function<void(std::size_t)>& runBody,
                                      Played played = Played::WholeGame);

// Runs something that may throw what a check's body may, and passes over that.
void attempt(const std::function<void()>& work);

}  // namespace course
