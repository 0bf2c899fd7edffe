#include "core/internal/GridFile.h"

#include <optional>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// Stands for a spreadsheet cell with nothing in it, until the row's length is known to be right.
constexpr char BLANK_CELL = ' ';

// Two of these in a row have a blank cell between them.
bool isDivider(char32_t character) {
    return character == ',' || character == ';' || character == '\t';
}

// A spreadsheet may put quotes around each cell, a PDF ends its page with a form feed, and old
// Windows tools end a file with Ctrl-Z.
bool isPadding(char32_t character) {
    return character == ' ' || character == '"' || character == '\f' || character == '\x1A';
}

std::optional<char> symbolFor(char32_t character, const GridFormat& format) {
    const char32_t upper = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    for (const char symbol : format.emptySymbols + format.otherSymbols) {
        if (upper == static_cast<char32_t>(symbol)) {
            const bool isEmpty = format.emptySymbols.find(symbol) != std::string::npos;
            return isEmpty ? format.emptySymbols[0] : symbol;
        }
    }
    return std::nullopt;
}

// How many characters of each kind a line has, which tells what kind of line it is.
struct Census {
    int symbols = 0;
    int dividers = 0;
    int others = 0;
    std::string digits;
};

Census takeCensus(const std::string& text, const GridFormat& format) {
    Census census;
    for (const char32_t character : decodeUtf8(text)) {
        if (symbolFor(character, format)) {
            ++census.symbols;
        } else if (isDivider(character)) {
            ++census.dividers;
        } else if (character >= '0' && character <= '9') {
            census.digits += static_cast<char>(character);
        } else if (!isPadding(character)) {
            ++census.others;
        }
    }
    return census;
}

void checkColumnHeader(const TextFile& file, const Line& line, const std::string& digits,
                       int columns) {
    std::string numbers;
    std::string lastDigits;  // A grid with no separators has room for one digit a column.
    for (int column = 0; column < columns; ++column) {
        numbers += std::to_string(column);
        lastDigits += numbers.back();
    }
    if (digits != numbers && digits != lastDigits) {
        throw file.error(line,
                         "the column header must count from 0 to " + std::to_string(columns - 1));
    }
}

// Checks the row number, if the line has one, and gives the text after it and its divider.
std::string afterRowNumber(const TextFile& file, const Line& line, int row) {
    const std::size_t start = line.text.find_first_not_of(" \t\"");
    if (start == std::string::npos || !isDigit(line.text[start])) {
        return line.text;
    }
    const std::size_t end = line.text.find_first_not_of("0123456789", start);
    if (parseInteger(line.text.substr(start, end - start)) != row) {
        throw file.error(line, "expected row number " + std::to_string(row) +
                                   " (rows and columns are numbered from 0)");
    }
    const std::size_t next = line.text.find_first_not_of(" \"", end);
    if (next == std::string::npos) {
        return "";
    }
    const bool hasDivider = isDivider(static_cast<unsigned char>(line.text[next]));
    return line.text.substr(hasDivider ? next + 1 : next);
}

// One character a cell: its symbol, or BLANK_CELL.
std::string readCells(const TextFile& file, const Line& line, int row, const GridFormat& format) {
    std::string cells;
    bool sawDivider = false;
    bool cellIsBlank = true;
    for (const char32_t character : decodeUtf8(afterRowNumber(file, line, row))) {
        if (const std::optional<char> symbol = symbolFor(character, format)) {
            cells += *symbol;
            cellIsBlank = false;
        } else if (isDivider(character)) {
            if (cellIsBlank) {
                cells += BLANK_CELL;
            }
            cellIsBlank = true;
            sawDivider = true;
        } else if (!isPadding(character)) {
            throw file.error(line, "unknown symbol '" + encodeUtf8(character) +
                                       "' (the symbols are " + format.emptySymbols +
                                       format.otherSymbols + ")");
        }
    }
    if (sawDivider && cellIsBlank) {
        cells += BLANK_CELL;
    }
    return cells;
}

// Gives a row of the right length, with blank cells turned into empty squares.
std::string fitRow(const TextFile& file, const Line& line, std::string cells,
                   const GridFormat& format) {
    const auto columns = static_cast<std::size_t>(format.size.columns);
    const std::string written = trim(cells);
    // A tab before a row may be indentation, but a comma before it is a cell.
    const bool mayBeIndented = line.text.find_first_of(",;") == std::string::npos;
    const bool endsInComment = line.text.find('#') != std::string::npos;
    if (written.empty() && !cells.empty()) {
        cells.assign(columns, BLANK_CELL);  // Nothing but dividers.
    } else if (written.size() == columns && (cells[0] != BLANK_CELL || mayBeIndented)) {
        cells = written;  // The row is full, so the blanks around it mean nothing.
    } else if (endsInComment && cells.size() == columns + 1 && cells.back() == BLANK_CELL) {
        cells.pop_back();  // The comment has a cell of its own.
    }
    if (cells.size() != columns) {
        throw file.error(line, "this row has " + countOf(static_cast<int>(cells.size()), "cell") +
                                   ", but needs " + std::to_string(format.size.columns));
    }
    for (char& cell : cells) {
        cell = cell == BLANK_CELL ? format.emptySymbols[0] : cell;
    }
    return cells;
}

}  // namespace

std::vector<Line> readGrid(const TextFile& file, const GridFormat& format) {
    std::vector<Line> rows;
    bool inGrid = false;
    std::string titleNote;  // A first row with two wrong symbols looks like a title.
    for (const Line& line : file.lines()) {
        const Line content{line.number, line.text.substr(0, line.text.find('#'))};
        const Census census = takeCensus(content.text, format);
        const bool hasText = census.symbols + census.others > 0 || !census.digits.empty();
        // Dividers before a comment only indent it, unless there are enough of them for a row.
        const int dividersOfARow = content.text == line.text ? 1 : format.size.columns - 1;
        const bool isBlank = !hasText && census.dividers < dividersOfARow;
        const bool isTitle = !inGrid && census.others >= 2;
        if (isTitle) {
            titleNote = " (line " + std::to_string(line.number) + " was read as a title)";
        }
        if (isBlank || isTitle) {
            continue;
        }
        const bool isHeader = !inGrid && census.symbols == 0 && census.digits.size() > 1;
        inGrid = true;
        if (isHeader) {
            checkColumnHeader(file, line, census.digits, format.size.columns);
            continue;
        }
        const int row = static_cast<int>(rows.size());
        if (row == format.size.rows) {
            throw file.error(line,
                             "the board has more than " + countOf(row, "row") +
                                 (hasText ? "" : " (commas, semicolons or tabs alone make a row)"));
        }
        const std::string cells = readCells(file, content, row, format);
        rows.push_back({line.number, fitRow(file, line, cells, format)});
    }
    const int rowCount = static_cast<int>(rows.size());
    if (rowCount != format.size.rows) {
        throw file.error("the board has " + countOf(rowCount, "row") + ", but needs " +
                         std::to_string(format.size.rows) + titleNote);
    }
    return rows;
}

}  // namespace gridgames
