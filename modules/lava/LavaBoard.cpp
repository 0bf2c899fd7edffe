#include "lava/LavaBoard.h"

#include <ostream>
#include <stdexcept>

#include "lava/internal/LavaFile.h"

namespace gridgames {
namespace {

// Tiles are numbered in reading order, so that placing things is picking numbers.
Position tileNumbered(int number) {
    return {number / LavaBoard::COLUMNS, number % LavaBoard::COLUMNS};
}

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

LavaBoard::LavaBoard(Mode mode, const TextFile& file) {
    clear();
    int row = 0;
    for (const Line& line : readTiles(file, mode)) {
        int column = 0;
        for (const char symbol : line.text) {
            hidden_[row][column] = symbol;
            ++column;
        }
        ++row;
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

// The exit goes first, because it has fewer rows to choose from. The rocks' numbers step over it.
void LavaBoard::placePuzzle(Random& random) {
    const int exitNumber = random.below(PUZZLE_EXIT_ROWS * COLUMNS);
    const Position exit = tileNumbered(exitNumber);
    hidden_[exit.row][exit.column] = EXIT;
    for (const int number : random.pick(ROCKS, ROWS * COLUMNS - 1)) {
        const Position rock = tileNumbered(number < exitNumber ? number : number + 1);
        hidden_[rock.row][rock.column] = ROCK;
    }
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
