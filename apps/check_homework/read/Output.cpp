#include "check_homework/read/Output.h"

#include <algorithm>
#include <cctype>

#include "check_homework/read/Line.h"
#include "core/internal/Text.h"
#include "lava/LavaBoard.h"

namespace checker {
namespace {

constexpr std::size_t ROWS = gridgames::LavaBoard::ROWS;
constexpr std::size_t COLUMNS = gridgames::LavaBoard::COLUMNS;

using Lines = std::vector<Line>;

// Rules and borders between rows have neither letters nor digits.
bool isDecoration(const Line& line) {
    return std::none_of(line.columns.begin(), line.columns.end(),
                        [](char byte) { return std::isalnum(byte) != 0; });
}

bool continues(const Lines& block, const Line& line) {
    // A loop that runs one row too far prints whatever lies behind the array.
    if (block.size() == ROWS && gridgames::trim(line.text).compare(0, 2, "10") == 0 &&
        hasRubbish(line.text)) {
        return true;
    }
    const Line& last = block.back();
    if (last.number && line.number) {
        return !line.tiles.empty() && line.number != block.front().number;
    }
    return !line.tiles.empty() && !last.number && !line.number && block.size() != ROWS;
}

std::string lettersOf(const Line& line) {
    std::string letters;
    for (const char byte : gridgames::lowerCase(line.text)) {
        letters += (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0 ? std::string{byte} : "";
    }
    return letters;
}

bool namesTheColumns(const Line& line) {
    std::string digits;
    std::copy_if(line.columns.begin(), line.columns.end(), std::back_inserter(digits),
                 gridgames::isDigit);
    // After words, a 5 may be something else, such as the guesses that are left.
    const bool hasTooMany = digits.find("012345") != std::string::npos && lettersOf(line).empty();
    return digits.find("01234") != std::string::npos && !hasTooMany;
}

char tileAt(const Line& line, std::size_t place) {
    const char tile =
        place < line.columns.size() ? static_cast<char>(std::toupper(line.columns[place])) : ' ';
    return std::string("XREL").find(tile) == std::string::npos ? OTHER_MARK : tile;
}

// A row may have a blank for a guessed tile, or a legend beside it. So a row with too few or too
// many tiles is read at the places where a row of the right width has them.
Grid gridOf(const Lines& block, std::size_t width) {
    const auto hasWidth = [width](const Line& line) { return line.tiles.size() == width; };
    const bool hasModel = std::count_if(block.begin(), block.end(), hasWidth) >= 3;
    Grid grid;
    grid.hasHeaders = true;
    for (const Line& line : block) {
        const Line& model = hasModel && !hasWidth(line)
                                ? *std::find_if(block.rbegin(), block.rend(), hasWidth)
                                : line;
        grid.hasHeaders =
            grid.hasHeaders && line.number == static_cast<long long>(grid.rows.size());
        grid.rows.emplace_back();
        for (const std::size_t place : model.tiles) {
            grid.rows.back() += tileAt(line, place);
        }
    }
    return grid;
}

bool hasShape(const Grid& grid, std::size_t width) {
    return grid.rows.size() == ROWS &&
           std::all_of(grid.rows.begin(), grid.rows.end(),
                       [width](const std::string& row) { return row.size() == width; });
}

// Gives false if the block is not of a grid's shape.
bool addGrids(const Lines& block, bool hasColumnHeader, Output& output) {
    for (const std::size_t width : {COLUMNS, 2 * COLUMNS}) {  // Two may stand side by side.
        const Grid whole = gridOf(block, width);
        if (hasShape(whole, width)) {
            for (std::size_t start = 0; start < width; start += COLUMNS) {
                output.grids.push_back({{}, whole.hasHeaders && hasColumnHeader});
                for (const std::string& row : whole.rows) {
                    output.grids.back().rows.push_back(row.substr(start, COLUMNS));
                }
            }
            return true;
        }
    }
    if (block.size() >= 4) {
        output.misshapen.push_back(gridOf(block, 0));
    }
    return false;
}

void addSaying(const Line& line, Output& output) {
    std::string words = lettersOf(line);
    if (words.empty()) {  // Even :) says something.
        std::copy_if(line.columns.begin(), line.columns.end(), std::back_inserter(words),
                     [](char byte) { return std::ispunct(byte) != 0; });
    }
    if (!words.empty()) {
        output.sayings.insert(words);
    }
}

}  // namespace

bool hasRubbish(const std::string& text) {
    return std::any_of(text.begin(), text.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < '\a'; });
}

int Grid::count(const std::string& characters) const {
    int total = 0;
    for (const std::string& row : rows) {
        for (const char tile : row) {
            total += characters.find(tile) == std::string::npos ? 0 : 1;
        }
    }
    return total;
}

Output readOutput(const std::string& bytes) {
    Output output;
    output.text = withoutEscapeCodes(bytes);
    Lines lines;
    for (const std::string& text : gridgames::split(output.text, "\n")) {
        const Line line = readLine(text);
        if (isDecoration(line)) {
            addSaying(line, output);  // It may be in another alphabet.
        } else {
            lines.push_back(line);
        }
    }
    for (auto next = lines.begin(); next != lines.end();) {
        const auto top = next++;
        Lines block = {*top};
        while (!top->tiles.empty() && next != lines.end() && continues(block, *next)) {
            block.push_back(*next++);
        }
        // The column numbers are at most a caption away.
        const auto above = top - std::min<std::ptrdiff_t>(top - lines.begin(), 2);
        const bool hasHeader = std::any_of(above, top, namesTheColumns) ||
                               (next != lines.end() && namesTheColumns(*next));
        if (!addGrids(block, hasHeader, output)) {
            for (const Line& line : block) {
                addSaying(line, output);
            }
        }
    }
    return output;
}

}  // namespace checker
