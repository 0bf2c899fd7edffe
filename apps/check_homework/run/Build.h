// Compiling a student's file.
#pragma once

#include <optional>
#include <string>

#include "check_homework/run/Folders.h"
#include "check_homework/run/Run.h"

namespace checker {

// A compiler, and the harness that it builds once for all students.
class Compiler {
public:
    // Starts on the harness. Throws IoError if there is no such program.
    explicit Compiler(const std::string& program);

    // Runs it in `folder` with these arguments.
    Command command(std::vector<std::string> arguments, const Workspace& folder) const;

    // The bytes of the harness's object file. Throws IoError if the compiler cannot make one.
    const std::string& harness();

private:
    std::string program_;
    Workspace folder_;
    std::optional<Run> compiling_;
    std::string harness_;
};

// One student's program, in a folder of its own.
class Build {
public:
    // Starts compiling a copy of the file and returns, so that other work can go on meanwhile.
    Build(Compiler& compiler, const std::string& fileName);

    // Waits for that, and links. Gives whether there now is a program.
    bool finish();

    // What the compiler said.
    const std::string& log() const { return log_; }

    // Why the compiler was not asked, or gave no answer. Empty if it gave one.
    const std::string& obstacle() const { return obstacle_; }

    // Runs the program on the board that `seed` chooses.
    Command command(unsigned seed) const;

    // Whether any run so far would have waited for a real clock to tick.
    bool hasWatchedTheClock() const;

private:
    bool succeeds(Run& step);

    Compiler& compiler_;
    Workspace folder_;
    std::optional<Run> compiling_;
    std::string log_;
    std::string obstacle_;
};

}  // namespace checker
