#include <iostream>

#include "lava/LavaAdvisor.h"
#include "lava/LavaReferee.h"

using namespace gridgames;

int main() {
    Random random(7);
    LavaReferee referee(LavaBoard(Mode::Puzzle, random), Mode::Puzzle);
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
    }
    if (referee.state() == GameState::Won) {
        std::cout << "Escaped!\n";  // Prints: Escaped!
    }
}
