#include "flashlight/Player.h"

#include <stdexcept>

namespace gridgames {

// Refusing a null pointer here means that no other function has to check for one.
Player::Player(Board* board) : board_(board) {
    if (board == nullptr) {
        throw std::invalid_argument("a Player needs a Board");
    }
}

// Two labels in a row share the code under them. To give a direction another key, add a label.
// The live screen keeps f, h, q and u for its own commands.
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
    // Work out the new square first, and move only if the board has it.
    const Position target = neighbour(board_->flashlight(), direction);
    if (!Board::contains(target)) {
        return false;
    }
    board_->pointFlashlightAt(target);  // The grid is private, so we ask the board to do it.
    return true;
}

}  // namespace gridgames
