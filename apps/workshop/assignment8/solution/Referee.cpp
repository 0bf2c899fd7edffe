#include "Referee.h"  // This file is part of the finished answer of Grid Games.

#include <iostream>

using namespace std;

Referee::Referee(Board* board, Player* player, int turnLimit)
    : board_(board), player_(player), turnLimit_(turnLimit), turnsUsed_(0) {}

Outcome Referee::play(Direction direction) {
    const int foundBefore = board_->foundCount();  // If this grows, the item is a new one.
    if (!player_->move(direction)) {
        return Outcome::HitWall;
    }
    ++turnsUsed_;
    return board_->foundCount() > foundBefore ? Outcome::FoundItem : Outcome::Moved;
}

bool Referee::isWon() const {
    return board_->foundCount() == board_->itemCount();
}

bool Referee::isOver() const {
    return isWon() || turnsUsed_ >= turnLimit_;
}

void Referee::printStatus() const {
    cout << "Flashlight: row " << board_->flashlightRow();
    cout << ", column " << board_->flashlightColumn();
    cout << " | Found: " << board_->foundCount() << " of " << board_->itemCount();
    cout << " | Turn: " << turnsUsed_ << " of " << turnLimit_ << '\n';
}
