// check_homework with ready results, so that a test can run it thousands of times. It compiles
// nothing: a program says in a comment what it loses. The variable STOP_AT kills the run.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "classroom/CheckHomework.h"
#include "core/internal/system/System.h"

namespace {

using namespace course;

const pid_t FIRST_PROCESS = getpid();
long long stepsUntilTheKill = -1;

void step() {
    if (getpid() == FIRST_PROCESS && --stepsUntilTheKill == 0) {
        _exit(137);
    }
}

// "// loses 2.5" costs that many tenths of the penalty for a compile error, and "// waits" leaves
// the one point for the banner to a person.
Scorecard readyResult(const Project& project, const Assignment& assignment) {
    const std::string& text = project.texts.begin()->second;
    Scorecard scorecard;
    for (const Rule& rule : assignment.rubric) {
        scorecard.results.push_back({rule, rule.isOff ? Verdict::Off : Verdict::Passed, ""});
        CheckResult& result = scorecard.results.back();
        if (rule.name == COMPILES) {
            result.verdict = Verdict::Failed;
            result.rule.penalty *= std::stod(text.substr(text.find("loses ") + 6)) / 10;
        } else if (rule.name == "banner" && has(text, "// waits")) {
            result.verdict = Verdict::Unchecked;
            result.detail = "Look at it.";
        }
    }
    return scorecard;
}

}  // namespace

// These two take the place of the system's. Every file is written under another name and then
// renamed, so a kill just before or after a rename leaves each state that any kill can.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    step();
    const int status = renameat(AT_FDCWD, from, AT_FDCWD, to);
    step();
    return status;
}

extern "C" int fsync(int /*file*/) {
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

int main(int argc, char* argv[]) {
    stepsUntilTheKill =
        gridgames::parseInteger(gridgames::environmentVariable("STOP_AT")).value_or(-1);
    return checkHomework(gridgames::programArguments(argc, argv), gridgames::openConsole(),
                         readyResult);
}
