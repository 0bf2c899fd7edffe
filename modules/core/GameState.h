/// @file
/// Whether a game is over.
#pragma once

namespace gridgames {

/// Where a game stands.
/// @ingroup core
enum class GameState {
    Playing,  ///< Another move is expected.
    Won,      ///< Over, and the player won.
    Lost      ///< Over, and the player lost.
};

}  // namespace gridgames
