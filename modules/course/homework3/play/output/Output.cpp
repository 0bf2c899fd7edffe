#include "course/homework3/play/output/Output.h"

#include <algorithm>
#include <cctype>

#include "core/internal/Text.h"
#include "course/homework3/play/output/OutputLine.h"
#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

using Lines = std::vector<OutputLine>;

// Rules and borders between rows have neither letters nor digits.
bool isDecoration(const OutputLine& line) {
    return std::none_of(line.columns.begin(), line.columns.end(),
                        [](char byte) { return std::isalnum(byte) != 0; });
}

bool continues(const Lines& block, const OutputLine& line) {
    // A loop that runs one row too far prints whatever lies behind the array.
    if (block.size() == height() &&
        startsWith(gridgames::trim(line.text), std::to_string(height())) && hasRubbish(line.text)) {
        return true;
    }
    const OutputLine& last = block.back();
    if (last.number && line.number) {
        return !line.tiles.empty() && line.number != block.front().number;
    }
    return !line.tiles.empty() && !last.number && !line.number && block.size() != height();
}

std::string lettersOf(const OutputLine& line) {
    std::string letters;
    for (const char byte : gridgames::lowerCase(line.text)) {
        letters += (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0 ? std::string{byte} : "";
    }
    return letters;
}

// "01234" for five.
std::string digitsUpTo(std::size_t count) {
    return std::string("0123456789").substr(0, count);
}

bool namesTheColumns(const OutputLine& line) {
    std::string digits;
    std::copy_if(line.columns.begin(), line.columns.end(), std::back_inserter(digits),
                 gridgames::isDigit);
    // After words, one more may be something else, such as the guesses that are left.
    const bool hasTooMany = has(digits, digitsUpTo(width() + 1)) && lettersOf(line).empty();
    return has(digits, digitsUpTo(width())) && !hasTooMany;
}

char tileAt(const OutputLine& line, std::size_t place) {
    return place < line.columns.size() ? kindOf(line.columns[place]) : OTHER_MARK;
}

// A row may have a blank for a guessed tile, or a legend beside it. So a row with too few or too
// many tiles is read at the places where a row of the right width has them.
Grid gridOf(const Lines& block, std::size_t tiles) {
    const auto hasWidth = [tiles](const OutputLine& line) { return line.tiles.size() == tiles; };
    const bool hasModel = std::count_if(block.begin(), block.end(), hasWidth) >= 3;
    Grid grid;
    grid.hasHeaders = true;
    for (const OutputLine& line : block) {
        const OutputLine& model = hasModel && !hasWidth(line)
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

bool hasShape(const Grid& grid, std::size_t tiles) {
    return grid.rows.size() == height() &&
           std::all_of(grid.rows.begin(), grid.rows.end(),
                       [tiles](const std::string& row) { return row.size() == tiles; });
}

void addGrid(Grid grid, Output& output) {
    grid.hasBlanks = grid.count("X") == 0 && grid.count("?") > 1;
    for (std::string& row : grid.rows) {
        std::replace(row.begin(), row.end(), OTHER_MARK, grid.hasBlanks ? EMPTY : OTHER_MARK);
    }
    output.grids.push_back(grid);
}

// Gives false if the block is not of a grid's shape.
bool addGrids(const Lines& block, bool hasColumnHeader, Output& output) {
    for (const std::size_t tiles : Layout{width(), 2 * width()}) {  // Two may stand side by side.
        const Grid whole = gridOf(block, tiles);
        for (std::size_t start = 0; start < tiles && hasShape(whole, tiles); start += width()) {
            Grid grid = {{}, whole.hasHeaders && hasColumnHeader};
            for (const std::string& row : whole.rows) {
                grid.rows.push_back(row.substr(start, width()));
            }
            addGrid(grid, output);
        }
        if (hasShape(whole, tiles)) {
            return true;
        }
    }
    return false;
}

// A grid that is a row or a column out can still be played on.
void addMisshapen(const Lines& block, bool hasColumnHeader, Output& output) {
    Grid grid = gridOf(block, 0);
    output.misshapen.push_back(grid);
    const auto tiles = static_cast<int>(grid.rows.front().size());
    if (std::abs(static_cast<int>(block.size()) - setting(Rows)) > 1 ||
        std::abs(tiles - setting(Columns)) > 1) {
        return;
    }
    if (block.size() < height() && block.front().number == 1) {
        grid.rows.insert(grid.rows.begin(), "");
    }
    grid.rows.resize(height());
    for (std::string& row : grid.rows) {
        row.resize(width(), UNSEEN);
    }
    grid.hasHeaders = grid.hasHeaders && hasColumnHeader;
    grid.isMisshapen = true;
    output.grids.push_back(grid);
}

Layout layoutOfHeader(const OutputLine& header) {
    Layout layout;
    for (const char digit : digitsUpTo(width())) {
        layout.push_back(header.columns.rfind(digit));
    }
    return namesTheColumns(header) && std::is_sorted(layout.begin(), layout.end()) ? layout
                                                                                   : Layout();
}

// A row with blanks for its X has too few letters to be known for one. But enough lines that are
// numbered from 0, and have no other letters where the tiles should be, are a grid.
std::optional<Grid> blankGridOf(Lines block, const Layout& layout) {
    for (std::size_t row = 0; row < block.size() && !layout.empty(); ++row) {
        OutputLine& line = block[row];
        line.columns.resize(std::max(line.columns.size(), layout.back() + 1), ' ');
        const std::string label = line.columns.substr(0, layout.front());
        for (std::size_t place = layout.front(); place <= layout.back(); ++place) {
            const bool isTile = std::count(layout.begin(), layout.end(), place) > 0;
            if (std::isalnum(line.columns[place]) != 0 &&
                !(isTile && has({letterOf(ROCK), letterOf(EXIT), letterOf(LAVA), 'O', 'o', '0'},
                                {line.columns[place]}))) {
                return std::nullopt;
            }
        }
        line.tiles = has(label, std::to_string(row)) ? layout : Layout();
        line.number = static_cast<long long>(row);
    }
    const Grid grid = gridOf(block, 0);
    return !layout.empty() && hasShape(grid, width()) ? std::optional(grid) : std::nullopt;
}

void addMessage(const OutputLine& line, Output& output) {
    std::string words = lettersOf(line);
    if (words.empty()) {  // Even :) says something.
        std::copy_if(line.columns.begin(), line.columns.end(), std::back_inserter(words),
                     [](char byte) { return std::ispunct(byte) != 0; });
    }
    if (!words.empty()) {
        output.messages.insert(words);
        output.messageText += line.text + '\n';
        if (!isDecoration(line)) {
            output.lastMessage = words;
        }
    }
}

// Reads whatever begins at `top`, and gives the line after it.
Lines::const_iterator readBlock(const Lines& lines, Lines::const_iterator top, Layout& layout,
                                Output& output) {
    auto next = top + 1;
    Lines block = {*top};
    while (!top->tiles.empty() && next != lines.end() && continues(block, *next)) {
        block.push_back(*next++);
    }
    // The column numbers are at most a caption away.
    const auto above = top - std::min<std::ptrdiff_t>(top - lines.begin(), 2);
    const bool hasHeader =
        std::any_of(above, top, namesTheColumns) || (next != lines.end() && namesTheColumns(*next));
    if (addGrids(block, hasHeader, output)) {
        if (block.back().tiles.size() == width()) {
            layout = block.back().tiles;
        }
        return next;
    }
    if (lines.end() - top >= setting(Rows)) {
        const Layout places = layout.empty() && top != above ? layoutOfHeader(*(top - 1)) : layout;
        if (std::optional<Grid> grid = blankGridOf({top, top + setting(Rows)}, places)) {
            grid->hasHeaders = hasHeader;
            addGrid(*grid, output);
            return top + setting(Rows);
        }
    }
    if (block.size() >= 4) {
        addMisshapen(block, hasHeader, output);
        return next;
    }
    for (const OutputLine& line : block) {
        addMessage(line, output);
    }
    return next;
}

}  // namespace

bool hasRubbish(const std::string& text) {
    return std::any_of(text.begin(), text.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < '\a'; });
}

Output readOutput(const std::string& bytes, Layout& layout) {
    Output output;
    output.text = withoutEscapeCodes(bytes);
    Lines lines;
    for (const std::string& text : gridgames::split(output.text, "\n")) {
        const OutputLine line = readLine(text);
        if (isDecoration(line)) {
            addMessage(line, output);  // It may be in another alphabet.
        } else {
            lines.push_back(line);
        }
    }
    for (auto next = lines.cbegin(); next != lines.cend();) {
        next = readBlock(lines, next, layout, output);
    }
    return output;
}

}  // namespace course::homework3
