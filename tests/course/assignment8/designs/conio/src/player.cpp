#include "player.h"
#include <conio.h>
#include <cstdio>
#include <cstdlib>

// Reads one key, no Enter needed; true if the light really moved.
bool Player::move() {
    switch (_getch()) {
        case 'w':
            return board->slide(-1, 0);
        case 's':
            return board->slide(1, 0);
        case 'a':
            return board->slide(0, -1);
        case 'd':
            return board->slide(0, 1);
        case EOF:
            std::exit(0);
        default:
            return false;
    }
}
