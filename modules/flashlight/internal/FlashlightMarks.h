/// @file
/// What the live screen writes on the flashlight's board. Internal: not installed.
#pragma once

#include "core/Game.h"
#include "flashlight/FlashlightKnowledge.h"

namespace gridgames {

/// Writes on each visited square without an item the distance that it gave.
void markClues(const FlashlightKnowledge& knowledge, View& view);

/// Says which squares the clues rule out, and which they point to, with @p itemsLeft still hidden.
void markNotes(const FlashlightKnowledge& knowledge, int itemsLeft, View& view);

/// On the answer, marks the path and the items that were missed.
void markEnding(const Board& board, View& view);

}  // namespace gridgames
