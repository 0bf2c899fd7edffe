// A beginner's mistake at its line.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "course/project/SourceIndex.h"

namespace course {

enum class Severity {
    Certain,  // No right program has it.
    Likely,
    Advice,
    Harmless
};

struct Mistake {
    std::string what;                // A sentence that follows the place, and so has no capital.
    std::vector<SourceLine> places;  // Where it is, and then any calls that led there.
    Severity severity = Severity::Certain;
    bool isEndlessLoop = false;
};

// "Board.cpp:41"
std::string describe(const SourceLine& place);

// With its line quoted. It does not end in a line end.
std::string describe(const Mistake& mistake);

// Runs one of the compiler's tools with these arguments and then the program's file, and gives what
// it prints.
using ToolRunner = std::function<std::string(const std::string& tool, const Strings& arguments)>;

// What the traps have recorded in a program's output, if anything.
std::optional<Mistake> trappedIn(const std::string& output, const SourceIndex& source,
                                 const ToolRunner& runTool);

}  // namespace course
