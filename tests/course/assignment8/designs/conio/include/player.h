#pragma once
#include "board.h"

// Turns key presses into flashlight moves.
class Player {
public:
    explicit Player(Board* b) : board(b) {}
    bool move();

private:
    Board* board;
};
