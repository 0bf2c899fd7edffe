#include "course/homework3/play/output/Grid.h"

#include <cctype>

namespace course::homework3 {

char kindOf(char letter) {
    for (const char kind : {EMPTY, ROCK, EXIT, LAVA}) {
        if (std::toupper(letter) == letterOf(kind)) {
            return kind;
        }
    }
    return OTHER_MARK;
}

char letterOf(char kind) {
    switch (kind) {
        case EMPTY:
            return static_cast<char>(setting(EmptyLetter));
        case ROCK:
            return static_cast<char>(setting(RockLetter));
        case EXIT:
            return static_cast<char>(setting(ExitLetter));
        case LAVA:
            return static_cast<char>(setting(LavaLetter));
        default:
            return kind;
    }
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
    for (int row = 0; row < setting(Rows); ++row) {
        for (int column = 0; column < setting(Columns); ++column) {
            tiles.push_back({row, column});
        }
    }
    return tiles;
}

}  // namespace course::homework3
