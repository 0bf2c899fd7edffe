/// @file
/// `--simulate`: the advisor plays many games. Internal: not installed.
#pragma once

#include "core/Game.h"
#include "core/internal/system/Console.h"

namespace gridgames {

/// Lets the hints play @p games games, and prints how they went. The boards come one after another
/// from @p random, unless @p setup has one.
/// @throws InputError if @p setup leaves a question open, or the game has no hints.
void simulate(Game& game, const Setup& setup, Random& random, int games, const Console& console);

}  // namespace gridgames
