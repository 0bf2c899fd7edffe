/// @file
/// What a player of Escape the Lava has seen.
#pragma once

#include <vector>

#include "core/Position.h"
#include "core/Setup.h"

namespace gridgames {

/// What a guess found.
/// @ingroup lava
enum class LavaOutcome {
    Empty,    ///< Costs one guess, and the lava rises.
    Rock,     ///< Costs one guess.
    Lava,     ///< Costs two guesses, and the lava rises.
    Outside,  ///< Not a tile at all. Costs one guess.
    Exit      ///< Wins.
};

/// In a puzzle, how a miss on dry ground compares with the one before it.
/// @ingroup lava
enum class LavaClue {
    None,    ///< There is nothing to compare.
    Warmer,  ///< Nearer to the exit.
    Colder,  ///< Further from the exit.
    Same     ///< Just as far from the exit.
};

/// A guess and what the player learned from it.
/// @ingroup lava
struct LavaGuess {
    Position tile;                             ///< Where the player looked.
    LavaOutcome outcome = LavaOutcome::Empty;  ///< What was there.
    LavaClue clue = LavaClue::None;            ///< The clue that followed.

    /// Whether it found an empty tile or a rock. Only these guesses take part in clues.
    bool isDryMiss() const;
};

/// All that the player has been shown, and nothing else. The advisor gets this and not the board,
/// so it cannot peek.
/// @ingroup lava
struct LavaKnowledge {
    Mode mode = Mode::Classic;       ///< The rules.
    int guessesLeft = 0;             ///< Never negative.
    int dryRows = 0;                 ///< How many rows, from the top, are not flooded.
    std::vector<LavaGuess> guesses;  ///< Every guess so far, oldest first.

    /// Whether any guess was on @p tile.
    bool hasTried(Position tile) const;

    /// The clue that a miss on dry ground at @p tile would get next, if the exit were at @p exit.
    LavaClue clueFor(Position tile, Position exit) const;
};

}  // namespace gridgames
