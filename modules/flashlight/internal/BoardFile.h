/// @file
/// A Board as a board file. Internal: not installed.
/// BoardFile.cpp also has the constructor of Board that reads one.
#pragma once

#include <string>

#include "flashlight/Board.h"

namespace gridgames {

/// How the file was read, if it may have been meant differently.
std::string doubtAboutItems(const TextFile& file);

/// The board file that is read back as @p board.
TextFile boardFileFor(const Board& board);

}  // namespace gridgames
