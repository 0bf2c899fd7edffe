#include "lava/LavaBoard.h"

#include <ostream>
#include <stdexcept>

namespace gridgames {
namespace {

// C++ does not check an array's index, so every public function that takes a tile starts here.
void requireTile(Position tile) {
    if (!LavaBoard::contains(tile)) {
        throw std::out_of_range("the tile is outside the LavaBoard");
    }
}

// One function prints either grid, so the two can never look different.
void printTiles(const char tiles[][LavaBoard::COLUMNS], std::ostream& out) {
    out << ' ';
    for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
        out << ' ' << column;
    }
    out << '\n';
    for (int row = 0; row < LavaBoard::ROWS; ++row) {
        out << row;
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            out << ' ' << tiles[row][column];
        }
        out << '\n';
    }
}

}  // namespace

LavaBoard::LavaBoard(Mode mode, Random& random) {
    clear();
    if (mode == Mode::Classic) {
        placeClassic(random);
    } else {
        placePuzzle(random);
    }
}

// One pick of different numbers serves the exits and the rocks, so no two can share a tile.
void LavaBoard::placeClassic(Random& random) {
    int placed = 0;
    for (const int number : random.pick(CLASSIC_EXITS + ROCKS, ROWS * COLUMNS)) {
        const Position tile = tileNumbered(number);
        hidden_[tile.row][tile.column] = placed < CLASSIC_EXITS ? EXIT : ROCK;
        ++placed;
    }
}

// Tiles are numbered in reading order, so that placing things is picking numbers.
Position LavaBoard::tileNumbered(int number) {
    return {number / COLUMNS, number % COLUMNS};
}

bool LavaBoard::contains(Position tile) {
    return isInside(tile, {ROWS, COLUMNS});
}

char LavaBoard::hiddenAt(Position tile) const {
    requireTile(tile);
    return hidden_[tile.row][tile.column];
}

char LavaBoard::visibleAt(Position tile) const {
    requireTile(tile);
    return visible_[tile.row][tile.column];
}

void LavaBoard::reveal(Position tile) {
    requireTile(tile);
    visible_[tile.row][tile.column] = hidden_[tile.row][tile.column];
}

void LavaBoard::raiseLava() {
    if (dryRows_ > 0) {
        --dryRows_;  // Rows count from 0, so this is now also the number of the row to flood.
        fillRow(dryRows_, LAVA);
    }
}

void LavaBoard::printHidden(std::ostream& out) const {
    printTiles(hidden_, out);
}

void LavaBoard::printVisible(std::ostream& out) const {
    printTiles(visible_, out);
}

void LavaBoard::fillRow(int row, char symbol) {
    for (int column = 0; column < COLUMNS; ++column) {
        hidden_[row][column] = symbol;
        visible_[row][column] = symbol;
    }
}

void LavaBoard::clear() {
    for (int row = 0; row < ROWS; ++row) {
        fillRow(row, EMPTY);
    }
}

}  // namespace gridgames
