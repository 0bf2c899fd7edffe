#include "Referee.h"

#include <iostream>

Outcome Referee::play(Direction direction) {
    if (player_.move(direction)) {
        --left_;
        const bool isNews = announced_ != board_.foundCount();
        announced_ = board_.foundCount();
        return isNews ? Outcome::FoundItem : Outcome::Moved;
    }
    return Outcome::HitWall;
}

void Referee::printStatus() const {
    std::cout << "Flashlight: row " << board_.flashlightRow() << ", column "
              << board_.flashlightColumn() << " | Found: " << announced_ << " of "
              << board_.itemCount() << " | Turn: " << limit_ - left_ << " of " << limit_
              << std::endl
              << std::endl;
}
