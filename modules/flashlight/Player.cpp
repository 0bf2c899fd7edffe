#include "flashlight/Player.h"

#include <stdexcept>

namespace gridgames {

Player::Player(Board* board) : board_(board) {
    if (board == nullptr) {
        throw std::invalid_argument("a Player needs a Board");
    }
}

std::optional<Direction> Player::directionFor(char key) {
    switch (key) {
        case 'w':
        case 'W':
            return Direction::Up;
        case 'a':
        case 'A':
            return Direction::Left;
        case 's':
        case 'S':
            return Direction::Down;
        case 'd':
        case 'D':
            return Direction::Right;
        default:
            return std::nullopt;
    }
}

bool Player::move(Direction direction) {
    const Position target = neighbour(board_->flashlight(), direction);
    if (!Board::contains(target)) {
        return false;
    }
    board_->pointFlashlightAt(target);
    return true;
}

}  // namespace gridgames
