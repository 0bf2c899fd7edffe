// The grid, its hidden items and the flashlight. Rows and columns count from 0 at the top left.
#pragma once

#include "Square.h"

const int SIDE = 15;          // The number of rows, and of columns.
const int CENTRE = SIDE / 2;  // The row and the column where the flashlight starts.
const char WALL = '#';        // Printed all around the grid.

class Board {
public:
    // Hides `items` items (1 to 25) on different squares, and lights the centre. The centre never
    // gets an item, and every other square has the same chance. main() has already called srand().
    explicit Board(int items);

    bool contains(int row, int column) const;  // Whether the grid has such a square.
    Square at(int row, int column) const;      // A copy of a square that the grid has.
    int flashlightRow() const;                 // The row of the lit square.
    int flashlightColumn() const;              // The column of the lit square.
    int itemCount() const;                     // The items on the board, found or not.
    int foundCount() const;                    // The items that have been found.

    // Moves the light to a square that the grid has. The square that it leaves is no longer lit.
    void pointFlashlightAt(int row, int column);

    // Prints the answer to cout: every square's value, inside a ring of WALL. That makes 17 lines
    // of 17 symbols, with a space between each two.
    void printContents() const;

    // Prints the same 17 lines as the player sees them. A border covers the eight neighbours of
    // the lit square, even if they are wall, but a found item always shows through it.
    //
    //     @ +---+ @      @ +-X-X @      +---+ # #
    //     @ |   | @      @ | X | @      |   | @ @
    //     @ +---+ @      @ +---+ @      +---+ @ @
    //     an empty       on an item,    in the top
    //     square         two found      left corner
    void printLit() const;

private:
    Square grid_[SIDE][SIDE];  // C++ runs Square's constructor for each of these.
    int flashlightRow_;
    int flashlightColumn_;
    int itemCount_;
};
