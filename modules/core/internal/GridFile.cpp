#include "core/internal/GridFile.h"

#include <algorithm>

#include "core/internal/Sheet.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr const char* NUMBERS_SETTLE_IT = "Row and column numbers, from 0, settle it";

int lengthOf(const std::string& cells) {
    return static_cast<int>(cells.size());
}

bool hasBlanks(const GridLine& row) {
    return row.cells.find(BLANK_CELL) != std::string::npos;
}

// Follows a wrong count of rows or cells, where a spreadsheet may be the cause.
std::string adviceOnBlanks(const Sheet& sheet, bool areTooFew) {
    if (std::none_of(sheet.rows.begin(), sheet.rows.end(), hasBlanks)) {
        return "";
    }
    return areTooFew ? ". Spreadsheets drop empty rows and columns at the edges. Row and column "
                       "numbers, from 0, keep them"
                     : std::string(" (blank ones count too). ") + NUMBERS_SETTLE_IT;
}

InputError unknownSymbol(const TextFile& file, const GridLine& row, const GridFormat& format) {
    const std::string symbols = format.emptySymbols + format.otherSymbols;
    return file.error(row.line, "unknown symbol '" + row.unknownSymbol + "' (the symbols are " +
                                    symbols + ")" +
                                    (row.unknownSymbol == format.cover
                                         ? ". In a game it covers squares: write what was under it"
                                         : ". If it is a remark, put # before it"));
}

InputError wrongLength(const TextFile& file, const Sheet& sheet, const GridLine& row, int columns) {
    return file.error(row.line, "this row has " + countOf(lengthOf(row.cells), "cell") +
                                    ", but needs " + std::to_string(columns) +
                                    adviceOnBlanks(sheet, lengthOf(row.cells) < columns));
}

void checkRow(const TextFile& file, const Sheet& sheet, int number, const GridFormat& format) {
    const GridLine& row = sheet.rows[static_cast<std::size_t>(number)];
    if (number == 0 && row.rowNumber && row.cells.empty() && isDigit(row.unknownSymbol[0])) {
        throw file.error(row.line, "the column header must count from 0 to " +
                                       std::to_string(format.size.columns - 1));
    }
    if (!row.unknownSymbol.empty()) {
        throw unknownSymbol(file, row, format);
    }
    if (number == format.size.rows) {
        throw file.error(row.line, "the board has more than " + countOf(number, "row") +
                                       adviceOnBlanks(sheet, false));
    }
    if (row.rowNumber && row.rowNumber != number) {
        throw file.error(row.line, "expected row number " + std::to_string(number) +
                                       " (rows and columns are numbered from 0)");
    }
    const bool isAllDividers = !row.cells.empty() && trim(row.cells).empty();
    if (!isAllDividers && lengthOf(row.cells) < format.size.columns) {
        throw wrongLength(file, sheet, row, format.size.columns);
    }
}

void checkRows(const TextFile& file, const Sheet& sheet, const GridFormat& format) {
    for (const GridLine& row : sheet.rows) {
        if (row.kind == LineKind::Header) {
            throw file.error(row.line, "a second grid starts here. Keep only the hidden one");
        }
    }
    const int count = static_cast<int>(sheet.rows.size());
    for (int number = 0; number < count; ++number) {
        checkRow(file, sheet, number, format);
    }
    if (count == format.size.rows) {
        return;
    }
    // A first or last row with two wrong symbols looks like words.
    if (sheet.remark && sheet.remark->rowNumber == count) {
        throw unknownSymbol(file, *sheet.remark, format);
    }
    const auto readAs = [](const std::optional<GridLine>& words, const std::string& what) {
        return words ? " (line " + std::to_string(words->line.number) + " was read as " + what + ")"
                     : "";
    };
    throw file.error("the board has " + countOf(count, "row") + ", but needs " +
                     std::to_string(format.size.rows) + readAs(sheet.title, "a title") +
                     readAs(sheet.remark, "a remark") + adviceOnBlanks(sheet, true));
}

// The row's cells, if it says by itself which they are.
std::optional<std::string> ownCells(const GridLine& row, int columns) {
    const std::string written = trim(row.cells);
    if (written.empty()) {
        return std::string(static_cast<std::size_t>(columns), BLANK_CELL);
    }
    // A tab before a full row is indentation, but a comma before it is a cell.
    if (lengthOf(written) == columns && (row.cells[0] != BLANK_CELL || !row.hasCommas)) {
        return written;
    }
    return lengthOf(row.cells) == columns ? std::optional(row.cells) : std::nullopt;
}

// A blank line that was taken as a row may have been meant as a gap.
std::string doubtAbout(const TextFile& file, const Sheet& sheet) {
    const bool othersAreFull = std::none_of(
        sheet.rows.begin(), sheet.rows.end(),
        [](const GridLine& row) { return row.kind == LineKind::Row && hasBlanks(row); });
    int number = 0;
    for (const GridLine& row : sheet.rows) {
        const bool isLooseTop =
            number == 0 && !sheet.header && (!sheet.startsAtTop || row.hasRemark);
        if (row.kind == LineKind::Blank && (othersAreFull || isLooseTop)) {
            const std::string reading =
                "this blank line was taken as row " + std::to_string(number);
            return file.error(row.line, reading + ". " + NUMBERS_SETTLE_IT).what();
        }
        ++number;
    }
    const bool titleHasSquares = sheet.title && sheet.title->kind == LineKind::Row;
    if (titleHasSquares && !sheet.header && !sheet.rows[0].rowNumber) {
        const std::string reading = "this was taken as a title, not as row 0. ";
        return file.error(sheet.title->line, reading + NUMBERS_SETTLE_IT).what();
    }
    return "";
}

}  // namespace

Grid readGrid(const TextFile& file, const GridFormat& format) {
    const Sheet sheet = sheetOf(file, format);
    checkRows(file, sheet, format);

    const int columns = format.size.columns;
    const std::optional<int> margin = leftMarginOf(sheet, columns);
    Grid grid = {{}, doubtAbout(file, sheet)};
    for (const GridLine& row : sheet.rows) {
        std::optional<std::string> cells = ownCells(row, columns);
        if (!cells && !margin) {
            throw wrongLength(file, sheet, row, columns);
        }
        if (!cells) {
            cells = row.cells.substr(static_cast<std::size_t>(*margin),
                                     static_cast<std::size_t>(columns));
        }
        std::replace(cells->begin(), cells->end(), BLANK_CELL, format.emptySymbols[0]);
        grid.rows.push_back({row.line.number, *cells});
    }
    return grid;
}

}  // namespace gridgames
