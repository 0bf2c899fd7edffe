/// @file
/// The rules of Escape the Lava.
#pragma once

#include "core/GameState.h"
#include "lava/LavaBoard.h"
#include "lava/LavaKnowledge.h"

namespace gridgames {

/// Judges each guess, counts what it costs, raises the lava and decides the game.
///
/// @snippet ExamplesTest.cpp LavaReferee
/// @ingroup lava
class LavaReferee {
public:
    static constexpr int CLASSIC_GUESSES = 10;  ///< The guesses in a classic game.
    static constexpr int PUZZLE_GUESSES = 6;    ///< The guesses in a puzzle: just enough.

    /// Starts a game on a copy of @p board, which must have been made for the same @p mode.
    LavaReferee(const LavaBoard& board, Mode mode);

    /// Plays a guess. Any position will do: one outside the dungeon costs a guess.
    /// @throws std::logic_error if the game is over.
    LavaOutcome play(Position tile);

    /// Whether the game goes on.
    GameState state() const { return state_; }

    /// The board as it is now.
    const LavaBoard& board() const { return board_; }

    /// What the player has seen, including the guesses left and the latest clue.
    const LavaKnowledge& knowledge() const { return knowledge_; }

private:
    LavaOutcome outcomeAt(Position tile) const;
    void applyMiss(const LavaGuess& guess);

    LavaBoard board_;
    LavaKnowledge knowledge_;
    Position puzzleExit_;  // Remembered because the lava may erase it from the board.
    GameState state_ = GameState::Playing;
};

}  // namespace gridgames
