#include "console/live/TextAdapter.h"

#include <algorithm>
#include <climits>

#include "console/live/Palette.h"
#include "core/internal/Text.h"

namespace gridgames {
namespace {

Role roleInLegend(char character, const GameInfo& info) {
    for (const Symbol& symbol : info.symbols) {
        if (symbol.style != Style::Plain &&
            symbol.characters.find(character) != std::string::npos) {
            return roleOf(symbol.style);
        }
    }
    return Role::Plain;
}

// Each two characters are a cell and its gap, starting in the margin. See View.
std::vector<Cell> cellsIn(const std::string& grid, const GameInfo& info) {
    std::vector<Cell> cells;
    Position square{-1, -1};
    for (const std::string& line : split(grid, "\n")) {
        for (std::size_t index = 0; index < line.size(); index += 2) {
            const char gap = index + 1 < line.size() ? line[index + 1] : ' ';
            cells.push_back({square, line[index], roleInLegend(line[index], info), gap,
                             roleInLegend(gap, info)});
            ++square.column;
        }
        square = {square.row + 1, -1};
    }
    return cells;
}

std::vector<std::string> partsOf(std::string status) {
    std::vector<std::string> parts;
    for (auto bar = status.find(" | "); bar != std::string::npos; bar = status.find(" | ")) {
        parts.push_back(status.substr(0, bar));
        status.erase(0, bar + 3);
    }
    parts.push_back(status);
    return parts;
}

std::string withoutBlanks(std::string text) {
    text.erase(std::remove_if(text.begin(), text.end(),
                              [](char byte) { return byte == ' ' || byte == '\n'; }),
               text.end());
    return text;
}

// Whether the text is missing, or says just what the typed pieces spell.
bool agrees(const std::string& text, const std::string& spelled) {
    return text.empty() || withoutBlanks(text) == withoutBlanks(spelled);
}

}  // namespace

View typedViewOf(const Game& game, const GameInfo& info) {
    View view = game.view();
    const std::string& grid = game.state() == GameState::Playing ? view.grid : view.answer;
    std::string picture;
    for (const Cell& cell : view.cells) {
        picture += {cell.character, cell.gap};
    }
    if (view.cells.empty() || !agrees(grid, picture)) {
        view.cells = cellsIn(grid, info);
        view.squareWidth = 2;
        view.legend.clear();
    }
    view.squareWidth = std::max(view.squareWidth, 2);
    if (!view.mode) {
        view.mode = game.setup().mode;
    }
    std::string status;
    for (const std::string& part : view.statusParts) {
        status += (status.empty() ? "" : "|") + part;
    }
    if (!agrees(view.status, status)) {
        view.statusParts = partsOf(view.status);
    }
    return view;
}

std::optional<Position> squareNamedBy(const Move& move) {
    const std::vector<std::string> numbers = split(move, " ");
    const auto row = numbers.size() == 2 ? parseInRange(numbers[0], 0, INT_MAX) : std::nullopt;
    const auto column = row ? parseInRange(numbers[1], 0, INT_MAX) : std::nullopt;
    if (!column) {
        return std::nullopt;
    }
    return Position{static_cast<int>(*row), static_cast<int>(*column)};
}

}  // namespace gridgames
