/// @file
/// Finds the grid in a board file. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/internal/GridLine.h"

namespace gridgames {

/// The grid of a board file.
struct Grid {
    /// One Line a row, whose text is one upper-case symbol a square. Every empty square has the
    /// usual empty symbol.
    std::vector<Line> rows;

    /// If the file may have been meant differently, a line that says how it was read.
    std::string doubt = {};
};

/// Finds the grid among the titles, remarks, blank rows and blank columns that docs/boards.md
/// allows.
/// @throws InputError with the cause, and the line where one is at fault.
Grid readGrid(const TextFile& file, const GridFormat& format);

}  // namespace gridgames
