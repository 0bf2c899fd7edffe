/// @file
/// Reads the cells on one line of a board file. Internal: not installed.
#pragma once

#include <optional>
#include <string>

#include "core/Position.h"
#include "core/TextFile.h"

namespace gridgames {

/// What a game expects in its board files.
struct GridFormat {
    Size size;                 ///< The exact number of rows, and of cells in a row.
    std::string emptySymbols;  ///< The ways to write an empty square, the usual one first.
    std::string otherSymbols;  ///< Every other symbol, in upper case.
    std::string cover = {};    ///< A symbol that play puts over others, so that no board has it.
};

/// Stands for a spreadsheet's cell with nothing in it.
constexpr char BLANK_CELL = ' ';

/// What a line looks like by itself. Whether it belongs to the grid depends on the other lines.
enum class LineKind {
    Nothing,  ///< Spaces, or a comment.
    Words,    ///< A title or a remark.
    Header,   ///< Column numbers.
    Blank,    ///< Nothing but commas, semicolons or tabs.
    Row       ///< Symbols, or at least a row number.
};

/// One line of a board file, taken apart.
struct GridLine {
    Line line;                           ///< As it was written.
    LineKind kind = LineKind::Nothing;   ///< What it looks like.
    std::optional<long long> rowNumber;  ///< The number that it starts with, if any.
    std::string cells;                   ///< An upper-case symbol or BLANK_CELL for each.
    std::string unknownSymbol;           ///< The first character that is in the way, if any.
    bool hasCommas = false;              ///< Or semicolons. If not, a tab may be indentation.
    bool hasRemark = false;              ///< Whether words follow a whole row of cells.
};

/// Takes a line apart. Nothing is wrong with a line until it turns out to be in the grid.
GridLine readGridLine(const Line& line, const GridFormat& format);

}  // namespace gridgames
