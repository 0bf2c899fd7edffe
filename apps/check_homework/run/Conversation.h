// Typing guesses to a program, and telling what it prints for each.
#pragma once

#include <string>
#include <vector>

#include "check_homework/run/Run.h"

namespace checker {

struct Transcript {
    std::string opening;               // All that came before it asked for the first guess.
    std::vector<std::string> replies;  // One for each guess that it began to read.
    Stop stop = Stop::TookInput;       // That value means that it still wanted more.
    std::string crash;
};

// Types `answers` for any opening questions, and then the guesses, each with its line ends.
Transcript converse(const Command& command, const std::string& answers,
                    const std::vector<std::string>& guesses);

}  // namespace checker
