#pragma once

#include <deque>

#include "Board.h"

enum class Direction { None, Right, Down, Left, Up };

class Player {
public:
    explicit Player(Board* board) : board_(board) {}
    static Direction directionFor(char key);
    Direction askForMove();
    bool move(Direction direction);

private:
    Board* board_;
    std::deque<Direction> plan_;
};
