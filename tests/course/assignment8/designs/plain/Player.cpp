#include "Player.h"
#include <iostream>

// Waits for a valid key and moves. Returns false if input runs out.
bool Player::takeTurn() {
    char key;
    do {
        std::cout << "Move (w/a/s/d): ";
        if (!(std::cin >> key))
            return false;
    } while (key != 'w' && key != 'a' && key != 's' && key != 'd');
    board->moveLight((key == 's') - (key == 'w'), (key == 'd') - (key == 'a'));
    return true;
}
