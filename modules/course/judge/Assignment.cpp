#include "course/judge/Assignment.h"

#include "course/compile/explain/Diagnostics.h"

namespace course {

void requireAProgram(const Build& build) {
    if (build.result() == Built::No) {
        throw Failure(build.obstacle(), "no program");
    }
    if (build.result() == Built::CannotTell) {
        throw gridgames::IoError(build.obstacle());
    }
}

std::string troubleOf(const Exit& exit) {
    if (exit.stop == Stop::Crashed) {
        return "crashed: " + exit.crash + '.';
    }
    return exit.stop == Stop::GotStuck
               ? "got stuck: it worked for five seconds, and neither asked for more nor ended. "
                 "Look for a loop whose condition never becomes false."
               : "printed without end. Look for a loop that never reads, or whose condition never "
                 "becomes false.";
}

void addAdvice(Examination& examination, Build& build, const Conversations& conversations) {
    for (const mistakes::Mistake& mistake : build.suspectLines()) {
        examination.warnings.push_back("Warning at " + describe(mistake));
    }
    std::vector<std::string>& advice = examination.advice;
    advice = explainWarnings(build.log(), build.sources());
    if (conversations.hasHeard(Signal::WatchesClock)) {
        advice.emplace_back(
            "Your program calls time() again and again. If srand is inside a loop, the same "
            "numbers come until the next second, and the game seems frozen. Call it once, at the "
            "start of main.");
    }
    if (conversations.hasHeard(Signal::UsesRandomDevice)) {
        advice.emplace_back(
            "With MinGW before 9.2, which Code::Blocks 20.03 comes with, std::random_device gives "
            "the same numbers on every run. To be safe there, add time(nullptr) to your seed.");
    }
}

}  // namespace course
