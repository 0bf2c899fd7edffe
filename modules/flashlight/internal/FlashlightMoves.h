/// @file
/// The flashlight's moves as text. Internal: not installed.
/// Player::directionFor() is the only table of keys, so a key that is added there works everywhere.
#pragma once

#include <string>

#include "core/Game.h"
#include "flashlight/Direction.h"

namespace gridgames {

/// The key that stands for @p direction in hints and records.
char keyFor(Direction direction);

/// Every key that moves the light, as GameInfo::directionKeys lists them.
std::string allDirectionKeys();

/// The moves on a typed line: a row of keys, or one word such as `left`.
TypedMoves readDirections(const std::string& line);

/// The direction of a move.
/// @throws std::invalid_argument if it is not one key.
Direction directionOf(const Move& move);

}  // namespace gridgames
