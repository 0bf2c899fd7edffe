// Plays a student's program, typing the way that it wants.
#pragma once

#include "course/homework3/play/InputFormat.h"

namespace course::homework3 {

class Typist {
public:
    // Finds out how the program wants its input. Each value of `series` gives other boards.
    Typist(Conversations& conversations, unsigned series);

    // Plays the board with this number.
    Played play(int board, const Guesses& guesses) const;
    Played play(int board, const Guesses& guesses, const Dialect& dialect) const;

    struct Game {
        int board;
        Played played;
    };

    // Those that were typed in its own way, so that nothing in them is bad input.
    const std::vector<Game>& games() const { return games_; }

    // Types such a game to another build, as far as it went.
    Transcript replay(const Game& game, Conversations& other) const;

    const Played& firstGame() const { return introduction_.firstGame; }
    bool isUnderstood() const { return introduction_.isUnderstood; }
    const Dialect& dialect() const { return introduction_.dialect; }
    void adopt(const Dialect& dialect) { introduction_.dialect = dialect; }

    bool isTimeShort() const { return conversations_.isTimeShort(); }

private:
    Conversations& conversations_;
    unsigned series_;
    mutable std::vector<Game> games_;
    Introduction introduction_;
};

}  // namespace course::homework3
