/// @file
/// A game with its history.
#pragma once

#include <vector>

#include "core/Game.h"

namespace gridgames {

/// How often the player was helped.
/// @ingroup core
struct Assistance {
    int undos = 0;  ///< Moves taken back.
    int hints = 0;  ///< Hints asked for.
};

/// A starting board and the moves that cost something. That is enough to undo, save and replay any
/// Game, because the same moves on the same board always lead to the same place.
///
/// A match does not own its game. A copy would share that one game while keeping a history of its
/// own, and the two would soon disagree. So pass a match by reference, or move it.
///
/// **Example:**
/// @include core/MatchExample.cpp
/// @ingroup core
class Match {
public:
    /// Follows @p game, which must be at its start and must outlive the match.
    explicit Match(Game& game, Assistance assistance = {});

    /// The game, to look at. Moves go through play(), so that none is missed.
    const Game& game() const { return *game_; }

    /// Whether the game is won or lost.
    bool isOver() const;

    /// Plays a move, and keeps it if it cost something.
    Reply play(const Move& move);

    /// Takes back the last move that was kept.
    /// @return False if there is none.
    bool undo();

    /// Asks the game for a hint, and counts it if there is one.
    Hint hint();

    /// The moves that cost something and were not taken back.
    const std::vector<Move>& moves() const { return moves_; }

    /// The undos and hints so far.
    Assistance assistance() const { return assistance_; }

private:
    Game* game_;
    std::vector<Move> moves_;
    Assistance assistance_;
};

}  // namespace gridgames
