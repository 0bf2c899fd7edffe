// What a compiler's messages mean, in a student's words. The entries are in the folder entries/,
// and docs/checker-internals.md says how to write one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/compile/explain/MistakeAtLine.h"

namespace course {

// An error or a warning.
struct CompilerMessage {
    std::string text;   // Its line in the compiler's log.
    std::string notes;  // The notes that follow it.
};

// Lines of an entry such as "line: cin >> * ,". It holds if any of its values does.
struct Condition {
    std::string key;
    Strings values;
};

struct Explanation {
    std::vector<Condition> conditions;
    std::string says;
    bool isForAWarning = false;
    Severity severity = Severity::Certain;

    // For the tests: a program that provokes it, and "GCC" or "clang" if only that one is provoked.
    std::string program;
    std::string onlyWith;
};

// In the order in which they are tried.
const std::vector<Explanation>& explanations();

// The mistake that the message shows, if all the entry's conditions hold.
std::optional<Mistake> explain(const CompilerMessage& message, const Explanation& explanation,
                               const SourceIndex& source);

}  // namespace course
