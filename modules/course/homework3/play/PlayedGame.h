// One game of a student's program, as it looked from outside.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "course/homework3/play/output/Output.h"
#include "course/judge/play/GameRunner.h"

namespace course::homework3 {

using Guesses = std::vector<Position>;

// Enough to end any game, even one that allows twice too many.
inline int mostGuesses() {
    return 2 * setting(GuessLimit) + 4;
}

// A guess that is outside the grid both ways. The assignment's sample has 10 10.
inline Position outside() {
    return {std::max(setting(Rows), 10), std::max(setting(Rows), 10)};
}

// The guesses, and then `filler` until there are mostGuesses().
Guesses padded(Guesses guesses, Position filler = outside());

// Turns are counted from 1, and turn 0 is the opening.
class PlayedGame {
public:
    // `typed` is each guess as the program was given it.
    PlayedGame(Guesses guesses, std::vector<std::string> typed, Transcript transcript);

    const std::vector<std::string>& typed() const { return typed_; }

    // What was typed up to a turn, on one line.
    std::string typedUpTo(int turn) const;

    // Whether one of the guesses up to a turn was this tile.
    bool hasGuessed(Position tile, int turn) const;

    // What it printed in a turn. That is nothing for a guess that it never read.
    const Output& at(int turn) const;

    // The last grid of a turn. It has no rows if there was none.
    Grid lastGridAt(int turn) const;

    // Its own output from one turn to another.
    Excerpt excerpt(int first, int last) const;

    // How many guesses it began to read. A pause at the end reads some too.
    int turnsRead() const { return static_cast<int>(outputs_.size()) - 1; }

    // The grid of a turn that shows rocks or exits which no guess has found, if any.
    const Grid* hiddenBoardAt(int turn) const;

    // The turn that ended the game, or else the last that there was.
    int length() const { return length_; }

    // Whether the program ended, or showed the hidden board. If not, it waits or has broken down.
    bool isOver() const;

    // Whether it answered guesses with grids, and came to an end of its own after several.
    bool isWhole() const;

    // The hidden board that it ended with, if any.
    const Grid* finalBoard() const { return length_ > 0 ? hiddenBoardAt(length_) : nullptr; }

    // Whether a turn's last grid has more lava than there was at the start.
    bool hasFlooded(int turn) const;

    const Exit& exit() const { return transcript_.exit; }

    // Whether it crashed or ran without end before the game was over.
    bool brokeDown() const;

private:
    int findLength() const;

    Guesses guesses_;
    std::vector<std::string> typed_;
    std::vector<Output> outputs_;
    Transcript transcript_;
    int length_ = 0;
};

}  // namespace course::homework3
