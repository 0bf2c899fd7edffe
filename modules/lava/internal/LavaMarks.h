/// @file
/// What the live screen writes on the lava game's board. Internal: not installed.
#pragma once

#include "core/Game.h"
#include "lava/LavaBoard.h"
#include "lava/LavaKnowledge.h"

namespace gridgames {

/// Numbers the guessed tiles of a puzzle.
void markGuesses(const LavaKnowledge& knowledge, View& view);

/// Marks the rows that can only give clues, and says which tiles the clues rule out.
void markNotes(const LavaKnowledge& knowledge, View& view);

/// Shows where a puzzle's exit was, even under the lava. @p start is the board before any guess.
void markMissedExit(const LavaBoard& start, View& view);

}  // namespace gridgames
