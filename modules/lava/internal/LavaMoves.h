/// @file
/// The lava game's guesses as text. Internal: not installed.
#pragma once

#include <string>

#include "core/Game.h"

namespace gridgames {

/// The move that guesses @p tile: "9 4".
Move moveFor(Position tile);

/// The guesses on a typed line. @p unfinished is a row that was typed alone before it, or empty.
TypedMoves readGuesses(const std::string& line, const std::string& unfinished);

/// The position that a move guesses. It may be outside the grid.
/// @throws std::invalid_argument if the move is not two whole numbers.
Position tileOf(const Move& move);

}  // namespace gridgames
