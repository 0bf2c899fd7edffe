#include "course/homework3/play/output/Grid.h"

#include <cctype>
#include <string_view>

namespace course::homework3 {

constexpr std::string_view KINDS = "XREL";

char kindOf(char letter) {
    const std::size_t index = variant().letters.find(static_cast<char>(std::toupper(letter)));
    return index == std::string::npos ? OTHER_MARK : KINDS[index];
}

char letterOf(char kind) {
    const std::size_t index = KINDS.find(kind);
    return index == std::string::npos ? kind : variant().letters[index];
}

char Grid::at(Position tile) const {
    return rows[static_cast<std::size_t>(tile.row)][static_cast<std::size_t>(tile.column)];
}

void Grid::set(Position tile, char symbol) {
    rows[static_cast<std::size_t>(tile.row)][static_cast<std::size_t>(tile.column)] = symbol;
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

Grid gridFullOf(char symbol) {
    return {std::vector<std::string>(height(), std::string(width(), symbol))};
}

std::vector<Position> everyTile() {
    std::vector<Position> tiles;
    for (int row = 0; row < variant().rows; ++row) {
        for (int column = 0; column < variant().columns; ++column) {
            tiles.push_back({row, column});
        }
    }
    return tiles;
}

}  // namespace course::homework3
