// One game of a student's program, as it looked from outside.
#pragma once

#include <string>
#include <vector>

#include "check_homework/read/Output.h"
#include "check_homework/run/Conversation.h"
#include "core/Position.h"

namespace checker {

using Guesses = std::vector<gridgames::Position>;

// The guess of the assignment's sample that is outside the grid.
constexpr gridgames::Position OUTSIDE = {10, 10};

// Enough of one guess to end any game, even one that allows a few too many.
Guesses manyTimes(gridgames::Position guess);

// Turns are counted from 1, and turn 0 is the opening.
class Played {
public:
    Played(Guesses guesses, const Transcript& transcript);

    const Guesses& guesses() const { return guesses_; }

    // Whether one of the guesses up to a turn was this tile.
    bool hasGuessed(gridgames::Position tile, int turn) const;

    // What it printed in a turn. That is nothing for a guess that it never read.
    const Output& at(int turn) const;

    // How many guesses it began to read. A pause at the end reads some too.
    int turnsRead() const { return static_cast<int>(outputs_.size()) - 1; }

    // The grid of a turn that shows rocks or exits which no guess has found, if any.
    const Grid* hiddenBoardAt(int turn) const;

    // The turn that ended the game: the first with the hidden board, or else the last with a grid.
    int length() const;

    Stop stop() const { return stop_; }

    // A sentence on a crash or an endless loop, if there was one before the game was over.
    std::string trouble() const;

private:
    Guesses guesses_;
    std::vector<Output> outputs_;
    Stop stop_;
    std::string crash_;
};

}  // namespace checker
