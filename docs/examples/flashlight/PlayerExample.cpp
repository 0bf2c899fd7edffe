#include <iostream>

#include "flashlight/Player.h"

using namespace gridgames;

int main() {
    Random random(7);
    Board board(3, random);
    std::cout << board.flashlight().row << '\n';  // Prints: 7

    // The player is given the board's address, so it moves the light of this very board.
    Player player(&board);
    player.move(Direction::Up);
    std::cout << board.flashlight().row << '\n';  // Prints: 6
}
