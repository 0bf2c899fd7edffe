/// @file
/// Drawing a seed, and telling the player how to use it again. Internal: not installed.
#pragma once

#include <cstdint>
#include <string>

#include "core/Game.h"

namespace gridgames {

/// A seed that differs from one call, and one run, to the next.
std::uint32_t drawSeed();

/// The line "Play this board again with ...", for a game that was dealt from @p seed.
std::string describeSeed(const Game& game, std::uint32_t seed);

}  // namespace gridgames
