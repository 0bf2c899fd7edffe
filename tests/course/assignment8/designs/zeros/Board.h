#pragma once
#include "Square.h"

// The 15x15 grid. The flashlight begins at row 7, column 0.
class Board {
public:
    explicit Board(int items);
    void moveBy(int dr, int dc);
    bool solved() const { return found == total; }
    void printContents() const;
    void printView(int turn) const;

private:
    Square grid[15][15];
    int row = 7, col = 0, found = 0, total;
    bool justFound = false;
};
