#include "Player.h"
#include <cstdio>
#include <cstring>

// Asks until a direction is given. Returns false at end of input.
bool Player::chooseMove() {
    char key;
    do {
        printf("w=up a=left s=down d=right > ");
        if (scanf(" %c", &key) != 1)
            return false;
    } while (!strchr("wasd", key));
    board->step((key == 's') - (key == 'w'), (key == 'd') - (key == 'a'));
    return true;
}
