// Referee.h says what each function must do. Replace each TASK comment, and the `return` under it.

#include "Referee.h"

#include <iostream>

using namespace std;

Referee::Referee(Board* board, Player* player, int turnLimit) {
    // TASK 2: give each of the four private members its first value.
}

Outcome Referee::play(Direction direction) {
    // TASK 3: let the player move, count the turn, and tell what happened.
    return Outcome::HitWall;
}

bool Referee::isWon() const {
    // TASK 3: the board knows both numbers that you need.
    return false;
}

bool Referee::isOver() const {
    // TASK 3: there are two ways for a game to end.
    return true;
}

void Referee::printStatus() const {
    // TASK 2: print the line that Referee.h shows, with this game's numbers.
    // Through a pointer, a call is written with an arrow: board_->itemCount().
}
