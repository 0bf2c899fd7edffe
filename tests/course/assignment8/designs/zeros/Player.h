#pragma once
#include <iostream>
#include "Board.h"

// Moves the flashlight with w, a, s and d.
class Player {
public:
    explicit Player(Board* b) : board(b) {}

    // Waits for a valid key; false if input ends first.
    bool move() {
        char key;
        do {
            std::cout << "Your move: ";
            if (!(std::cin >> key))
                return false;
        } while (key != 'w' && key != 'a' && key != 's' && key != 'd');
        board->moveBy((key == 's') - (key == 'w'), (key == 'd') - (key == 'a'));
        return true;
    }

private:
    Board* board;
};
