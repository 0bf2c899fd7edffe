#pragma once
#include <string>
#include "Board.h"

// Turns a typed line into a move on the board.
struct Player {
    explicit Player(Board* b) : board(b) {}

    // Returns false if the line is not a direction.
    bool steer(const std::string& line) {
        if (line == "w")
            board->shift(-1, 0);
        else if (line == "s")
            board->shift(1, 0);
        else if (line == "a")
            board->shift(0, -1);
        else if (line == "d")
            board->shift(0, 1);
        else
            return false;
        return true;
    }

private:
    Board* board;
};
