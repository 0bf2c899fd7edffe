/// @file
/// Where the items may be, going only by what the player has seen. Internal: not installed.
#pragma once

#include <vector>

#include "flashlight/FlashlightKnowledge.h"

namespace gridgames {

/// Some squares of the board.
using Squares = std::vector<Position>;

/// Every square that may still hold an item.
Squares openSquares(const FlashlightKnowledge& knowledge);

/// The @p open squares at the latest clue's distance that explain the most clues. An item really is
/// at that distance, so there is always at least one.
Squares suspects(const Squares& open, const FlashlightKnowledge& knowledge);

}  // namespace gridgames
