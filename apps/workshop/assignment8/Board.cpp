// Board.h says what each function must do. Replace each TASK comment, and the `return` under it.

#include "Board.h"

#include <cstdlib>
#include <iostream>

using namespace std;

Board::Board(int items) {
    // TASK 1: remember the number of items, put the flashlight on the centre and light that square.
    // Then hide the items. rand() % n is a random number from 0 to n - 1.
}

bool Board::contains(int row, int column) const {
    // TASK 1: check the row and the column, each at both ends.
    return false;
}

Square Board::at(int row, int column) const {
    // TASK 1: give that square of the grid.
    return Square();
}

int Board::flashlightRow() const {
    // TASK 1: give the row that the board remembers.
    return -1;
}

int Board::flashlightColumn() const {
    // TASK 1: give the column that the board remembers.
    return -1;
}

int Board::itemCount() const {
    // TASK 1: give the number of items.
    return -1;
}

int Board::foundCount() const {
    // TASK 2: count the squares that say they are found. There will be none until TASK 3.
    return -1;
}

void Board::pointFlashlightAt(int row, int column) {
    // TASK 3: two squares change, and so does the position that the board remembers.
}

void Board::printContents() const {
    // TASK 1: print the value of every square, row by row, with the wall around them.
}

void Board::printLit() const {
    // TASK 2: print what every square shows, with the wall, and the border around the light.
    // TASK 3: make sure that the border covers the wall, and never covers a found item.
    // A function of your own that chooses the symbol for one position will keep this one short.
}
