#pragma once
#include <vector>
#include "Square.h"

const int SIDE = 15;

// The ruled grid. The flashlight begins at the bottom right.
class Board {
public:
    explicit Board(int items);
    void step(int dy, int dx);
    bool complete() const { return found == total; }
    void printContents() const;
    void render(int turn, int limit) const;

private:
    void rule(int r) const;
    std::vector<std::vector<Square>> grid;
    int row = SIDE - 1, col = SIDE - 1, found = 0, total;
};
