/// @file
/// The rules of Escape the Lava.
#pragma once

#include "core/GameState.h"
#include "lava/LavaBoard.h"
#include "lava/LavaKnowledge.h"

namespace gridgames {

/// Judges each guess, counts what it costs, raises the lava and decides the game.
///
/// @ref docs/design.md shows how it fits with the other classes.
///
/// **Example:**
/// @include lava/LavaRefereeExample.cpp
/// @ingroup lava
class LavaReferee {
public:
    static constexpr int CLASSIC_GUESSES = 10;  ///< The guesses in a classic game.
    static constexpr int PUZZLE_GUESSES = 6;    ///< The guesses in a puzzle: just enough.

    /// Starts a game with all its guesses left.
    /// @param board The dungeon. The referee keeps a copy, so yours does not change.
    /// @param mode The rules, which must be those that the board was made for.
    /// @throws std::invalid_argument for a puzzle, unless the board has one exit, in rows 0 to 5.
    LavaReferee(const LavaBoard& board, Mode mode);

    /// Plays a guess: takes what it costs, shows a rock or raises the lava, and may end the game.
    /// @param tile Any position will do. One outside the dungeon costs a guess.
    /// @return What was on the tile. Each LavaOutcome says what it costs.
    /// @throws std::logic_error if the game is over.
    LavaOutcome play(Position tile);

    /// Whether the game goes on.
    /// @return GameState::Won once an exit is found. GameState::Lost once no guess is left, or a
    ///         puzzle's exit is flooded. GameState::Playing until then.
    GameState state() const { return state_; }

    /// How many guesses the player still has.
    /// @return CLASSIC_GUESSES or PUZZLE_GUESSES at first, and never less than 0.
    int guessesLeft() const { return guessesLeft_; }

    /// The board as it is now.
    /// @return The referee's own copy, to look at or print.
    const LavaBoard& board() const { return board_; }

    /// What the player has seen.
    /// @return The guesses left, the dry rows, and every guess with its clue.
    const LavaKnowledge& knowledge() const { return knowledge_; }

private:
    LavaOutcome outcomeAt(Position tile) const;  // Only looks.
    void applyMiss(const LavaGuess& guess);      // Takes the cost, and changes the board.

    LavaBoard board_;      // The referee's own, so that nobody else can reveal or flood a tile.
    Mode mode_;            // Whether there is one exit, with clues to it.
    int guessesLeft_;      // The game is lost at 0.
    Position puzzleExit_;  // Remembered because the lava may erase it from the board.
    GameState state_ = GameState::Playing;
    LavaKnowledge knowledge_;  // A copy of what the player was told, for the clues and the hints.
};

}  // namespace gridgames
