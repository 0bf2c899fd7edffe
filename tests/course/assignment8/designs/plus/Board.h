#pragma once
#include "Square.h"

// The dark room and the beam inside it.
class Board {
public:
    explicit Board(int count);
    void aim(int r, int c);
    int getRow() const { return row; }
    int getCol() const { return col; }
    bool finished() const { return found == total; }
    void printContents() const;
    void display(int turn) const;

private:
    static const int WIDTH = 15;
    char symbolAt(int r, int c) const;
    Square grid[WIDTH][WIDTH];
    int row, col, found = 0, total;
};
