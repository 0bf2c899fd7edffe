/// @file
/// What the player of Escape the Lava sees. Internal: not installed.
#pragma once

#include "core/Game.h"
#include "lava/LavaReferee.h"

namespace gridgames {

/// The game as text and as cells.
View viewOf(const LavaReferee& referee, Mode mode);

/// The hidden grid with its row and column numbers, which is also a board file.
std::string hiddenGridOf(const LavaBoard& board);

}  // namespace gridgames
