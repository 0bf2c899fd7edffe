#pragma once
#include "Board.h"

// The person holding the flashlight.
class Player {
public:
    explicit Player(Board* b) : board(b) {}
    bool chooseMove();

private:
    Board* board;
};
