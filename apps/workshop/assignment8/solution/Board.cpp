#include "Board.h"  // This file is part of the finished answer of Grid Games.

#include <cstdlib>
#include <iostream>

using namespace std;

Board::Board(int items) : flashlightRow_(CENTRE), flashlightColumn_(CENTRE), itemCount_(0) {
    // A square that is taken is simply drawn again, so no two items ever share one.
    while (itemCount_ < items) {
        const int row = rand() % SIDE;
        const int column = rand() % SIDE;
        const bool isCentre = row == CENTRE && column == CENTRE;
        if (!isCentre && grid_[row][column].value() == NOTHING) {
            grid_[row][column].placeItem();
            ++itemCount_;
        }
    }
    grid_[CENTRE][CENTRE].light();
}

bool Board::contains(int row, int column) const {
    return row >= 0 && row < SIDE && column >= 0 && column < SIDE;
}

Square Board::at(int row, int column) const {
    return grid_[row][column];
}

int Board::flashlightRow() const {
    return flashlightRow_;
}

int Board::flashlightColumn() const {
    return flashlightColumn_;
}

int Board::itemCount() const {
    return itemCount_;
}

// Counting afresh each time means that an item which is lit twice cannot be counted twice.
int Board::foundCount() const {
    int found = 0;
    for (int row = 0; row < SIDE; ++row) {
        for (int column = 0; column < SIDE; ++column) {
            if (grid_[row][column].isFound()) {
                ++found;
            }
        }
    }
    return found;
}

void Board::pointFlashlightAt(int row, int column) {
    grid_[flashlightRow_][flashlightColumn_].darken();  // First, while we know where it was.
    flashlightRow_ = row;
    flashlightColumn_ = column;
    grid_[row][column].light();
}

// Both print functions go one step past each edge of the grid, because that is where the wall is.
void Board::printContents() const {
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            cout << (contains(row, column) ? grid_[row][column].value() : WALL);
            cout << (column == SIDE ? '\n' : ' ');
        }
    }
}

// Chooses one symbol for printLit. A static function like this can be used in its own file only.
static char litSymbol(const Board& board, int row, int column) {
    const char symbol = board.contains(row, column) ? board.at(row, column).shown() : WALL;
    const int rowsAway = abs(row - board.flashlightRow());
    const int columnsAway = abs(column - board.flashlightColumn());
    if (symbol == ITEM || rowsAway > 1 || columnsAway > 1) {
        return symbol;  // The border never hides a found item, and reaches only one step.
    }
    if (rowsAway == 1) {
        return columnsAway == 1 ? '+' : '-';
    }
    return columnsAway == 1 ? '|' : symbol;
}

void Board::printLit() const {
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            // The border's top and bottom also fill the gap on each side of the lit column.
            const bool isBorderRow = abs(row - flashlightRow_) == 1;
            const bool isBesideLight =
                column == flashlightColumn_ - 1 || column == flashlightColumn_;
            const char gap = isBorderRow && isBesideLight ? '-' : ' ';
            cout << litSymbol(*this, row, column);  // *this is the board that is being printed.
            cout << (column == SIDE ? '\n' : gap);
        }
    }
}
