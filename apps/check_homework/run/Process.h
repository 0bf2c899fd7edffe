// What differs between systems about running another program. ProcessPosix.cpp and
// ProcessWindows.cpp each implement it. All text here is UTF-8.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace checker {

struct Limits {
    int seconds = 0;  // For each wait, and not for the whole run.
    std::size_t outputBytes = 0;
    std::size_t memoryBytes = 0;
};

struct Variable {
    std::string name;
    std::string value;
};

struct Command {
    std::vector<std::string> words;  // The program, then its arguments. No shell sees them.
    std::string folder;
    std::vector<Variable> environment;  // In addition to ours.
    Limits limits;
};

// How a program ended.
struct Exit {
    int status = 0;
    std::string crash;  // If the system ended it, the likely cause in a student's words.
};

// A running program, with pipes for its input and for its output and errors together. It and all
// that it has started end with this object.
class Process {
public:
    // Throws IoError if the program cannot be started.
    explicit Process(const Command& command);
    ~Process();

    // Only a few bytes at a time, which always fit in the pipe.
    void type(const std::string& bytes);

    // Whether it has taken all that was typed.
    bool hasTakenInput() const;

    // Some of what it has printed since the last call, or nothing. It never waits.
    std::string read();

    // Nothing while it runs.
    std::optional<Exit> exit();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

// From now on, Ctrl-C and its like only make wasInterrupted() true, so that we can tidy up.
void catchInterrupts();
bool wasInterrupted();

// Ends this program as the interrupt would have.
[[noreturn]] void endAsInterrupted();

// Gives the processor away for about that long.
void rest(int microseconds);

}  // namespace checker
