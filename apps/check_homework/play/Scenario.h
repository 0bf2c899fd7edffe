// A game whose guesses are aimed at known tiles, beside what the rules make of the same guesses.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check_homework/play/Finding.h"
#include "check_homework/play/Survey.h"
#include "lava/LavaReferee.h"

namespace checker {

// Chooses among tiles. It sees the board as it was before the first guess.
using TileTest = std::function<bool(gridgames::Position, const gridgames::LavaBoard&)>;

// Away from the edges, so that a wrong bound fails only the check that is about bounds.
bool isInner(gridgames::Position tile, const gridgames::LavaBoard& start);

// What one guess is to find.
struct Aim {
    gridgames::LavaOutcome outcome;
    TileTest suits = isInner;
    gridgames::Position outside = OUTSIDE;  // For LavaOutcome::Outside.
    bool mayRepeat = false;                 // Whether a tile that was guessed before will do.
};

// What the rules say after a turn.
struct Expected {
    Grid visible;
    Grid hidden;
};

class Scenario {
public:
    // Plays the aimed guesses on the first known board that allows them all, and then a few more,
    // to see whether the program goes on. Throws Uncheckable if no board does.
    Scenario(const Typist& typist, const Survey& survey, const std::vector<Aim>& aims);

    const Played& game() const { return *game_; }

    // The turn of the last aimed guess.
    int lastTurn() const { return static_cast<int>(expected_.size()); }

    // Whether the last grid of a turn has its lava where the rules have it.
    bool showsTheLava(int turn) const;

    // Whether some grid of a turn is the visible one, or the hidden one. A tile that was guessed
    // may have a mark of the student's own.
    bool showsTheVisibleGrid(int turn) const;
    bool showsTheHiddenGrid(int turn) const;

    // Throws a Failure with the guesses and the grids of a turn, unless `holds`.
    void require(bool holds, int turn, const std::string& sentence) const;

    // Requires that the game ends with the last aimed guess, as it does by the rules.
    void requireItsLength() const;

private:
    bool plan(const KnownBoard& board, const std::vector<Aim>& aims, Guesses& guesses);
    bool shows(const Grid& expected, int turn) const;
    const Expected& after(int turn) const;

    Grid start_;
    std::vector<Expected> expected_;
    bool endsTheGame_ = false;
    std::optional<Played> game_;
};

}  // namespace checker
