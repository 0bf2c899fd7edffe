#include "Player.h"
#include <iostream>
#include <string>

// Takes one step, skipping unknown keys. False when input is used up.
bool Player::walk() {
    char key;
    do {
        std::cout << "Which way (w a s d)? ";
        if (!(std::cin >> key))
            return false;
    } while (std::string("wasd").find(key) == std::string::npos);
    room->aim(room->getRow() + (key == 's') - (key == 'w'),
              room->getCol() + (key == 'd') - (key == 'a'));
    return true;
}
