#include "course/homework3/read/Grid.h"

namespace course::homework3 {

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
    return {std::vector<std::string>(ROWS, std::string(COLUMNS, symbol))};
}

std::vector<Position> everyTile() {
    std::vector<Position> tiles;
    for (int row = 0; row < ROWS; ++row) {
        for (int column = 0; column < COLUMNS; ++column) {
            tiles.push_back({row, column});
        }
    }
    return tiles;
}

}  // namespace course::homework3
