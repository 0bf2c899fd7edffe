/// @file
/// A Board as a board file. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "flashlight/Board.h"

namespace gridgames {

/// Where a board file puts its items.
/// @throws InputError if the file is wrong.
std::vector<Position> readItems(const TextFile& file);

/// How the file was read, if it may have been meant differently.
std::string doubtAboutItems(const TextFile& file);

/// The board file that readItems() reads back as @p board.
TextFile boardFileFor(const Board& board);

}  // namespace gridgames
