// Typing to a program that has the harness in it, and telling what it prints for each entry.
#pragma once

#include <exception>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "course/judge/play/Transcript.h"
#include "course/runtime/Harness.h"
#include "course/system/FilesAndFolders.h"
#include "course/system/ProgramRun.h"

namespace course {

// Each value of `series` gives other boards.
constexpr unsigned USUAL_SERIES = 1;
unsigned seedOf(unsigned series, int board);

// Runs one program again and again, each time in an empty folder, which is also its home.
class GameRunner {
public:
    explicit GameRunner(Command command) : command_(std::move(command)) {}

    // Types `answers` for any opening questions, and then the entries, each with its line ends.
    // Throws IoError for trouble that is not the program's fault, and if it is too slow to judge.
    Transcript play(unsigned seed, const std::string& answers,
                    const std::vector<std::string>& entries);

    // Whether the harness has said this in any run so far.
    bool hasHeard(Signal signal) const { return signals_.count(signal) > 0; }

    // Whether a quarter of the processor time for all runs is gone.
    bool isTimeShort() const;

private:
    struct TypedLine {
        std::string text;
        bool startsAnEntry = false;
    };

    // A run that used up its time. Any run that starts alike would do the same.
    struct DeadEnd {
        std::string start;
        Transcript transcript;
    };

    static std::string newPassword();
    Transcript run(unsigned seed, const std::vector<TypedLine>& input);
    RunResult finishWithinLimits(const Command& command) const;
    Transcript transcriptOf(const std::string& output, const std::vector<TypedLine>& input);

    Command command_;
    TempFolder folder_;  // The program runs there, away from itself and what it was built from.
    std::string password_ = newPassword();
    std::set<Signal> signals_;
    std::vector<DeadEnd> deadEnds_;
    double secondsUsed_ = 0;
    bool isSlow_ = false;
    std::exception_ptr trouble_;
};

}  // namespace course
