// Another right answer to the workshop, as unlike solution/ as the headers allow: other private
// members, a shuffle that does not use rand(), pictures built as strings, and cin >> for numbers.
// .ci/workshop copies it over the starter, and the checks must pass it.
#pragma once

#include <vector>

#include "Square.h"

const int SIDE = 15;
const int CENTRE = 7;
const char WALL = '#';

class Board {
public:
    explicit Board(int items);
    bool contains(int row, int column) const;
    Square at(int row, int column) const;
    int flashlightRow() const { return light_ / SIDE; }
    int flashlightColumn() const { return light_ % SIDE; }
    int itemCount() const { return found_ + hidden_; }
    int foundCount() const { return found_; }
    void pointFlashlightAt(int row, int column);
    void printContents() const;
    void printLit() const;

private:
    Square& lit();

    std::vector<Square> squares_;
    int light_ = CENTRE * SIDE + CENTRE;
    int found_ = 0;
    int hidden_;
};
