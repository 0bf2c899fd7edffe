#include <iostream>

#include "lava/LavaReferee.h"

using namespace gridgames;

int main() {
    Random random(7);
    LavaReferee referee(LavaBoard(Mode::Classic, random), Mode::Classic);
    referee.play({9, 4});  // This tile is empty. That costs one guess, and the lava covers it.
    std::cout << referee.guessesLeft() << '\n';  // Prints: 9

    referee.play({9, 4});                        // Now it is lava, which costs two.
    std::cout << referee.guessesLeft() << '\n';  // Prints: 7
}
