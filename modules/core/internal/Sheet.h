/// @file
/// Finds which lines and which cells of a board file are its grid. Internal: not installed.
#pragma once

#include <optional>
#include <vector>

#include "core/internal/GridLine.h"

namespace gridgames {

/// A board file's lines, sorted by their place around the grid.
struct Sheet {
    std::optional<GridLine> title;   ///< The last line of words above the grid.
    std::optional<GridLine> header;  ///< The column numbers.
    std::vector<GridLine> rows;      ///< Perhaps too many, too few, or wrong.
    std::optional<GridLine> remark;  ///< The first line below the grid that is not blank.
    bool startsAtTop = true;         ///< False if a title or a blank line is above the first row.
};

/// Sorts the lines. A blank line is kept as a row if the grid needs it, or might.
Sheet sheetOf(const TextFile& file, const GridFormat& format);

/// How many cells of each of the sheet's rows are left of the grid, if only one answer fits.
std::optional<int> leftMarginOf(const Sheet& sheet, int columns);

}  // namespace gridgames
