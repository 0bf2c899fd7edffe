#pragma once
#include "Board.h"

// The explorer, who decides where the beam goes.
class Player {
public:
    explicit Player(Board* b) : room(b) {}
    bool walk();

private:
    Board* room;
};
