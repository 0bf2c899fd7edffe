#pragma once
#include "square.h"

// The 15x15 field. The flashlight begins in the centre.
class Board {
public:
    explicit Board(int items);
    bool slide(int down, int right);
    bool cleared() const { return found == total; }
    void printContents() const;
    void draw(int turn, int limit) const;

private:
    Square grid[15][15];
    int row = 7, col = 7, found = 0, total;
};
