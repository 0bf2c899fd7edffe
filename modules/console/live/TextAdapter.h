/// @file
/// Lets the live screen draw a Game that gives only text. Internal: not installed.
/// This is the only code that takes a game's text apart, and neither of our games needs it.
#pragma once

#include <optional>

#include "core/Game.h"

namespace gridgames {

/// Whether the game's view has no cells.
bool givesOnlyText(const Game& game);

/// The game's view. If it has no cells, then those, its status parts and its mode are filled in.
View typedViewOf(const Game& game, const GameInfo& info);

/// The square that a move of the form "row column" names, for a game that gives no targets.
std::optional<Position> squareNamedBy(const Move& move);

}  // namespace gridgames
