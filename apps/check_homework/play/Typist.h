// Plays a student's program, typing the way that it wants.
#pragma once

#include <chrono>

#include "check_homework/play/Dialect.h"
#include "check_homework/run/Build.h"

namespace checker {

class Typist {
public:
    // Finds out how the program wants its input. Each value of `series` gives other boards.
    Typist(const Build& build, unsigned series);

    // Plays the board with this number. Throws Uncheckable once the program has had all its time.
    Played play(int board, const Guesses& guesses) const;

    const Played& firstGame() const { return introduction_.firstGame; }

    // Whether it runs wild when it gets letters where it wants numbers.
    bool losesItsHeadOverALetter() const;

private:
    Played play(int board, const Guesses& guesses, const Dialect& dialect) const;
    Command commandFor(int board) const;

    const Build& build_;
    unsigned series_;
    std::chrono::steady_clock::time_point deadline_;
    Introduction introduction_;
};

}  // namespace checker
