/// @file
/// Reads the grid in a board file. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/Position.h"
#include "core/TextFile.h"

namespace gridgames {

/// What a game expects in its board files.
struct GridFormat {
    Size size;                 ///< The exact number of rows, and of cells in a row.
    std::string emptySymbols;  ///< The ways to write an empty square, the usual one first.
    std::string otherSymbols;  ///< Every other symbol, in upper case.
};

/// Finds the grid among the titles, comments, headers, row numbers and separators that
/// docs/playing.md allows.
/// @return One Line a row, whose text is one upper-case symbol a square. Every empty square has the
///         usual empty symbol.
/// @throws InputError with the cause, and the line where one is at fault.
std::vector<Line> readGrid(const TextFile& file, const GridFormat& format);

}  // namespace gridgames
