#include "lava/LavaBoard.h"

#include <ostream>
#include <stdexcept>

#include "core/internal/GridFile.h"

namespace gridgames {
namespace {

// Tiles are numbered in reading order, so that placing things is picking numbers.
Position tileNumbered(int number) {
    return {number / LavaBoard::COLUMNS, number % LavaBoard::COLUMNS};
}

void requireTile(Position tile) {
    if (!LavaBoard::contains(tile)) {
        throw std::out_of_range("the tile is outside the LavaBoard");
    }
}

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
        // One pick for both kinds, so that no two share a tile.
        int placed = 0;
        for (const int number : random.pick(CLASSIC_EXITS + ROCKS, ROWS * COLUMNS)) {
            const Position tile = tileNumbered(number);
            hidden_[tile.row][tile.column] = placed < CLASSIC_EXITS ? EXIT : ROCK;
            ++placed;
        }
    } else {
        const int exitNumber = random.below(PUZZLE_EXIT_ROWS * COLUMNS);
        const Position exit = tileNumbered(exitNumber);
        hidden_[exit.row][exit.column] = EXIT;
        for (const int number : random.pick(ROCKS, ROWS * COLUMNS - 1)) {
            // The rocks' numbers step over the exit's tile.
            const Position rock = tileNumbered(number < exitNumber ? number : number + 1);
            hidden_[rock.row][rock.column] = ROCK;
        }
    }
}

LavaBoard::LavaBoard(Mode mode, const TextFile& file) {
    clear();
    int exits = 0;
    int row = 0;
    for (const Line& line : readGrid(file, {{ROWS, COLUMNS}, {EMPTY, '.'}, {ROCK, EXIT}})) {
        int column = 0;
        for (const char symbol : line.text) {
            hidden_[row][column++] = symbol;
            if (symbol == EXIT) {
                ++exits;
            }
        }
        if (mode == Mode::Puzzle && exits > 1) {
            throw file.error(line, "a second exit, but a puzzle has exactly one exit");
        }
        const bool hasExit = line.text.find(EXIT) != std::string::npos;
        if (mode == Mode::Puzzle && hasExit && row >= PUZZLE_EXIT_ROWS) {
            throw file.error(line, "the exit of a puzzle must be in rows 0 to 5");
        }
        ++row;
    }
    if (exits == 0) {
        throw file.error("the board has no exit (E)");
    }
}

bool LavaBoard::contains(Position tile) {
    return isInside(tile, {ROWS, COLUMNS});
}

char LavaBoard::hiddenAt(Position tile) const {
    requireTile(tile);
    return hidden_[tile.row][tile.column];
}

void LavaBoard::reveal(Position tile) {
    requireTile(tile);
    visible_[tile.row][tile.column] = hidden_[tile.row][tile.column];
}

void LavaBoard::raiseLava() {
    if (dryRows_ > 0) {
        --dryRows_;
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
