// Learning a program's boards, and how it numbers their tiles.
#pragma once

#include <optional>
#include <vector>

#include "course/homework3/play/Typist.h"

namespace course::homework3 {

struct KnownBoard {
    int number = 0;  // For Typist::play().
    Grid grid;       // As it is before the first guess.
};

struct Survey {
    std::vector<KnownBoard> boards;
    bool showsAnyHiddenBoard = false;  // Even one with lava on it.
    bool isRepeatable = false;         // Whether a board's number gives that board again.
    std::optional<Played> badStart;    // A game that crashed or hung before its first guess.
};

// What a game's first guess acted like: EXIT, EMPTY, ROCK, or else UNSEEN.
char symbolFound(const Played& game);

// Looks at a hundred boards, or at fewer if the program is slow or shows none.
Survey survey(const Typist& typist);

// The typist's dialect, with the order and the first number that make guesses find their tiles.
// Nothing if they find something, but no numbering explains what.
std::optional<Dialect> withItsNumbering(const Typist& typist,
                                        const std::vector<KnownBoard>& boards);

}  // namespace course::homework3
