#pragma once
#include "Board.h"

// Steers the flashlight from the keyboard.
class Player {
public:
    explicit Player(Board* b) : board(b) {}
    bool takeTurn();

private:
    Board* board;
};
