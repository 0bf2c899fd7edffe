#include <iostream>

#include "flashlight/Board.h"

using namespace gridgames;

int main() {
    Random random(7);
    Board board(3, random);  // This seed puts one of the three items on row 9, column 8.
    std::cout << board.foundCount() << '\n';  // Prints: 0

    board.pointFlashlightAt({9, 8});
    std::cout << board.foundCount() << '\n';  // Prints: 1
}
