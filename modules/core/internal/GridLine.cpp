#include "core/internal/GridLine.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "core/internal/Unicode.h"

namespace gridgames {
namespace {

// Two dividers in a row have a blank cell between them.
constexpr const char* DIVIDERS = ",;\t";

// A spreadsheet may put quotes around each cell, a PDF ends its page with a form feed, and old
// Windows tools end a file with Ctrl-Z.
constexpr const char* PADDING = " \"\f\x1A";

constexpr const char* DIGITS = "0123456789";

bool isAmong(char32_t character, const std::string& characters) {
    return character < 128 && characters.find(static_cast<char>(character)) != std::string::npos;
}

std::optional<char> symbolFor(char32_t character, const GridFormat& format) {
    const char32_t upper = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    if (isAmong(upper, format.emptySymbols)) {
        return format.emptySymbols[0];
    }
    return isAmong(upper, format.otherSymbols) ? std::optional(static_cast<char>(upper))
                                               : std::nullopt;
}

// One character that has no place in a grid is a slip of the finger. Two are taken for words.
bool hasWords(const std::string& text, const GridFormat& format) {
    const std::string allowed = std::string(DIVIDERS) + PADDING + DIGITS;
    int others = 0;
    for (const char32_t character : decodeUtf8(text)) {
        others += symbolFor(character, format) || isAmong(character, allowed) ? 0 : 1;
    }
    return others >= 2;
}

bool isHeader(const std::string& text, const GridFormat& format) {
    std::string digits;
    for (const char32_t character : decodeUtf8(text)) {
        if (symbolFor(character, format)) {
            return false;
        }
        digits += isAmong(character, DIGITS) ? encodeUtf8(character) : "";
    }
    std::string numbers;
    std::string lastDigits;  // A grid with no separators has room for one digit a column.
    for (int column = 0; column < format.size.columns; ++column) {
        numbers += std::to_string(column);
        lastDigits += numbers.back();
    }
    return digits == numbers || digits == lastDigits;
}

// Gives the text after any row number and its divider.
std::string takeRowNumber(const std::string& text, GridLine& result) {
    const std::size_t start = text.find_first_not_of(std::string(PADDING) + DIVIDERS);
    if (start == std::string::npos || !isDigit(text[start])) {
        return text;
    }
    const std::size_t end = text.find_first_not_of(DIGITS, start);
    result.rowNumber = parseInteger(text.substr(start, end - start));
    const std::size_t next = text.find_first_not_of(" \"", end);
    if (next == std::string::npos) {
        return "";
    }
    return text.substr(text.find_first_of(DIVIDERS, next) == next ? next + 1 : next);
}

// Stops at an unknown symbol. Its whole cell, or else its word, may be a remark: "Exit here".
void readCells(const std::string& text, const GridFormat& format, GridLine& result) {
    const auto columns = static_cast<std::size_t>(format.size.columns);
    std::string& cells = result.cells;
    std::size_t cellStart = 0;
    std::size_t wordStart = 0;
    for (const char32_t character : decodeUtf8(text)) {
        if (const std::optional<char> symbol = symbolFor(character, format)) {
            cells += *symbol;
        } else if (isAmong(character, DIVIDERS)) {
            cells.resize(std::max(cells.size(), cellStart + 1), BLANK_CELL);
            cellStart = wordStart = cells.size();
        } else if (isAmong(character, PADDING)) {
            wordStart = cells.size();
        } else {
            result.unknownSymbol = encodeUtf8(character);
            cells.resize(cellStart >= columns ? cellStart : wordStart);
            return;
        }
    }
    // After the last divider comes one more cell, unless that is a comment's, beside a whole row.
    const bool hasComment = result.line.text.find('#') != std::string::npos;
    if (cellStart > 0 && cellStart == cells.size() && !(hasComment && cellStart >= columns)) {
        cells += BLANK_CELL;
    }
}

}  // namespace

GridLine readGridLine(const Line& line, const GridFormat& format) {
    const std::string text = line.text.substr(0, line.text.find('#'));
    GridLine result;
    result.line = line;
    result.hasCommas = text.find_first_of(",;") != std::string::npos;
    const bool isWords = hasWords(text, format);
    if (!isWords && isHeader(text, format)) {
        result.kind = LineKind::Header;
        readCells(text, {{}, "", ""}, result);  // Only the blank cells before its 0.
        return result;
    }

    readCells(takeRowNumber(text, result), format, result);
    const bool isLongEnough = static_cast<int>(result.cells.size()) >= format.size.columns;
    result.hasRemark = isWords && isLongEnough;
    if (result.hasRemark) {
        result.unknownSymbol.clear();
    }
    if (isWords && !result.hasRemark) {
        result.kind = LineKind::Words;
    } else if (result.rowNumber || !trim(result.cells + result.unknownSymbol).empty()) {
        result.kind = LineKind::Row;
    } else if (text == line.text ? !result.cells.empty() : isLongEnough) {
        result.kind = LineKind::Blank;  // A few dividers before a comment only indent it.
    }
    return result;
}

}  // namespace gridgames
