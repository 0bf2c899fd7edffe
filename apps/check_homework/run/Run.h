// A program that runs within its limits.
#pragma once

#include <string>

#include "check_homework/run/Process.h"

namespace checker {

// Thrown after Ctrl-C, so that every destructor on the way tidies up.
struct Interrupted {};

// Why a wait is over.
enum class Stop {
    TookInput,
    Ended,
    Crashed,
    GotStuck,  // Out of time.
    Flooded    // Too much output.
};

class Run {
public:
    explicit Run(const Command& command) : process_(command), limits_(command.limits) {}

    // Types the bytes, and waits until the program takes them or stops.
    Stop type(const std::string& bytes);

    // Waits until the program stops.
    Stop finish() { return wait(false); }

    // What it has printed since the last call.
    std::string takeOutput();

    // After Stop::Ended or Stop::Crashed.
    const Exit& exit() const { return exit_; }

private:
    Stop wait(bool untilInputIsTaken);

    Process process_;
    Limits limits_;
    std::string output_;
    std::size_t bytesSoFar_ = 0;
    Exit exit_;
};

}  // namespace checker
