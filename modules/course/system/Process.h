// What differs between systems about running another program. ProcessPosix.cpp and
// ProcessWindows.cpp each implement it. All text here is UTF-8.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "course/system/Sandbox.h"

namespace course {

// These suit a tool, such as a compiler.
struct Limits {
    int processorSeconds = 60;  // Not time on the clock, which a busy computer would use up.
    std::size_t outputBytes = 200'000'000;
    std::size_t memoryBytes = 2'000'000'000;
    std::size_t fileBytes = 64'000'000;  // For each file that it writes.
    std::size_t openFiles = 1024;        // One that is deleted while it is open still takes room.
};

struct EnvironmentVariable {
    std::string name;
    std::string value;
};

struct Command {
    std::vector<std::string> words;  // The program, then its arguments. No shell sees them.
    std::string folder;
    std::vector<EnvironmentVariable> environment = {};  // With ours too, unless it is confined.
    Limits limits = {};
    std::optional<Sandbox> sandbox = std::nullopt;  // Only where that is known to hold.
};

enum class Stop {
    Ended,
    Crashed,
    TimedOut,      // It used up its processor time.
    TooMuchOutput  // It printed more than it may.
};

// How a program ended.
struct Exit {
    Stop stop = Stop::Ended;
    int status = 0;
    std::string crash = {};  // After Stop::Crashed, the likely cause in a student's words.
    double processorSeconds = 0;
};

// A running program. Its input is empty, and its output and errors come through one pipe. It and
// all that it has started end with this object.
class Process {
public:
    // Throws IoError if the program cannot be started.
    explicit Process(const Command& command);
    ~Process();

    // Some of what it has printed since the last call. It waits a moment if there is nothing.
    std::string read();

    // Nothing while it runs. Throws IoError if somebody else has ended it.
    std::optional<Exit> exit();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

// Whether a debugger has started this program.
bool isDebugged();

// Runs another program in this process, where the debugger's breakpoints are. Windows cannot do
// that, so there the file is a DLL with a main. Throws IoError if it cannot be started.
[[noreturn]] void replaceProcess(const std::string& file,
                                 const std::vector<EnvironmentVariable>& environment);

// From now on, Ctrl-C and its like only make wasInterrupted() true, so that we can tidy up.
void catchInterrupts();
bool wasInterrupted();

// Ends this program as the interrupt would have.
[[noreturn]] void endAsInterrupted();

}  // namespace course
