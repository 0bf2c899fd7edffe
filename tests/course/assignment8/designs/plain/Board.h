#pragma once
#include "Square.h"

// The grid and the flashlight's place on it.
class Board {
public:
    explicit Board(int items);
    void moveLight(int dRow, int dCol);
    bool allFound() const { return found == total; }
    void printContents() const;
    void print(int turn) const;

private:
    static const int SIZE = 15;
    Square grid[SIZE][SIZE];
    int row = 0, col = 0, found = 0, total;
};
