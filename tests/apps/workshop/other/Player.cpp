#include "Player.h"

#include <algorithm>
#include <iostream>
#include <string>

Direction Player::directionFor(char key) {
    const std::size_t place = std::string("dDsSaAwW").find(key);
    return place == std::string::npos ? Direction::None : static_cast<Direction>(place / 2 + 1);
}

Direction Player::askForMove() {
    std::string line;
    while (plan_.empty() && std::cout << "\nMove (w up, a left, s down, d right):" << std::flush &&
           std::getline(std::cin, line)) {
        line.erase(std::remove(line.begin(), line.end(), ' '), line.end());
        if (line.find_first_not_of("wasdWASD") == std::string::npos) {
            std::transform(line.begin(), line.end(), std::back_inserter(plan_), directionFor);
        } else {
            std::cout << "Sorry, that is not a move." << std::endl;
        }
    }
    if (plan_.empty()) {
        return Direction::None;
    }
    const Direction next = plan_.front();
    plan_.pop_front();
    return next;
}

bool Player::move(Direction direction) {
    const int DOWN[] = {0, 0, 1, 0, -1};
    const int RIGHT[] = {0, 1, 0, -1, 0};
    const int row = board_->flashlightRow() + DOWN[static_cast<int>(direction)];
    const int column = board_->flashlightColumn() + RIGHT[static_cast<int>(direction)];
    const bool fits = board_->contains(row, column);
    if (fits) {
        board_->pointFlashlightAt(row, column);
    }
    return fits;
}
