/// @file
/// What the player of Escape the Lava sees. Internal: not installed.
#pragma once

#include "core/Game.h"
#include "lava/LavaReferee.h"

namespace gridgames {

/// The game as text and as cells. @p start is the board as it was before the first guess.
View viewOf(const LavaReferee& referee, const LavaBoard& start);

/// The hidden grid with its row and column numbers, which is also a board file.
std::string hiddenGridOf(const LavaBoard& board);

}  // namespace gridgames
