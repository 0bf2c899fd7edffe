// Plays a student's program, typing the way that it wants.
#pragma once

#include <chrono>

#include "check_homework/play/Played.h"
#include "check_homework/run/Build.h"

namespace checker {

// The guess of the assignment's sample that is outside the grid.
constexpr gridgames::Position OUTSIDE = {10, 10};

// Enough of one guess to end any game, even one that allows a few too many.
Guesses manyTimes(gridgames::Position guess);

class Typist {
public:
    // Finds out how the program wants its input. Each value of `series` gives other boards.
    Typist(const Build& build, unsigned series);

    // Plays the board with this number. Throws Uncheckable once the program has had all its time.
    Played play(int board, const Guesses& guesses) const;

    // A short game on dry tiles, which is enough to see the opening and a grid.
    const Played& firstGame() const { return *firstGame_; }

    // Whether it runs wild when it gets letters where it wants numbers.
    bool losesItsHeadOverALetter() const;

private:
    struct Dialect {
        std::string answers;  // To whatever it asks before the first guess.
        std::string form;     // A guess, with r for the row and c for the column.
        bool stopsAtABadRow = false;
    };

    Played play(int board, const Guesses& guesses, const Dialect& dialect) const;
    Command commandFor(int board) const;
    void findDialect();
    bool takesItForARow(const std::string& answers) const;
    int marksOf(const Dialect& dialect, Played game) const;
    bool missesTheFirstGuess(const Played& game, const Dialect& dialect) const;
    void allowForAnEarlyForfeit();
    void allowForAPause();

    const Build& build_;
    unsigned series_;
    std::chrono::steady_clock::time_point deadline_;
    Dialect dialect_;
    std::optional<Played> firstGame_;
};

}  // namespace checker
