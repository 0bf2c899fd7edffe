// Learning a program's boards, by playing each to an end that shows it untouched.
#pragma once

#include <optional>
#include <vector>

#include "check_homework/play/Typist.h"

namespace checker {

struct KnownBoard {
    int number = 0;  // For Typist::play().
    Grid grid;
    Guesses shownBy;
};

struct Survey {
    std::vector<KnownBoard> boards;
    bool showsAnyHiddenBoard = false;  // Even one with lava on it.
    bool isRepeatable = false;         // Whether a board's number gives that board again.
    std::optional<Played> badStart;    // A game that crashed or hung before its first guess.
};

// Looks at a hundred boards, or at as many as a slow program shows in a minute.
Survey survey(const Typist& typist);

}  // namespace checker
