// A program that runs within its limits.
#pragma once

#include <functional>
#include <string>

#include "core/internal/system/Console.h"
#include "course/system/Process.h"

namespace course {

// Thrown after Ctrl-C, so that every destructor on the way tidies up.
struct Interrupted {};

struct RunResult {
    Exit exit;
    std::string output;

    bool succeeded() const { return exit.stop == Stop::Ended && exit.status == 0; }
};

// The program starts at once, so that other work can go on meanwhile.
class ProgramRun {
public:
    explicit ProgramRun(const Command& command) : process_(command), limits_(command.limits) {}

    // Waits until the program stops. Throws IoError if it neither works nor ends. It calls
    // any `watch` at least ten times a second, and after the end.
    RunResult finish(const std::function<void()>& watch = nullptr);

    // The same, but it hands the output to `take` as it comes. If that gives false, it is stopped.
    Exit follow(const std::function<bool(const std::string&)>& take);

private:
    Process process_;
    Limits limits_;
};

// For a tool's main. Gives the exit status that `work` gives. If that throws, it says why after
// `prefix`, and gives 2.
int runAsMain(const std::string& prefix, const gridgames::Console& console,
              const std::function<int()>& work);

}  // namespace course
