#include <iostream>

#include "lava/LavaBoard.h"

using namespace gridgames;

int main() {
    Random random(7);
    LavaBoard board(Mode::Classic, random);
    std::cout << board.visibleAt({9, 0}) << '\n';  // Prints: X

    board.raiseLava();                             // Floods the bottom row, which is row 9.
    std::cout << board.visibleAt({9, 0}) << '\n';  // Prints: L
    std::cout << board.dryRows() << '\n';          // Prints: 9
}
