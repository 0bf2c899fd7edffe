/// @file
/// Lets the live screen draw a Game that gives only text. Internal: not installed.
/// This is the only code that takes a game's text apart, and neither of our games needs it.
#pragma once

#include <optional>

#include "core/Game.h"

namespace gridgames {

/// The game's view, with cells, status parts and a mode. Where the game gave none, or has changed
/// its text since, as a class built on one of our games may, they are worked out from the text.
View typedViewOf(const Game& game, const GameInfo& info);

/// The square that a move of the form "row column" names, for a game that gives no targets.
std::optional<Position> squareNamedBy(const Move& move);

}  // namespace gridgames
