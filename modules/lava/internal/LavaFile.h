/// @file
/// Reads a LavaBoard's board file. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/Mode.h"
#include "core/TextFile.h"

namespace gridgames {

/// The rows of a board file, each with one upper-case symbol a tile.
/// @throws InputError if the file is wrong, or its exits do not suit @p mode.
std::vector<Line> readTiles(const TextFile& file, Mode mode);

/// How the file was read, if it may have been meant differently.
std::string doubtAboutTiles(const TextFile& file);

}  // namespace gridgames
