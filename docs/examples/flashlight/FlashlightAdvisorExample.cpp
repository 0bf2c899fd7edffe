#include <iostream>

#include "flashlight/FlashlightAdvisor.h"
#include "flashlight/Referee.h"

using namespace gridgames;

int main() {
    Random random(7);
    Referee referee(Board(3, random), Mode::Puzzle, 100);
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
    }
    std::cout << referee.board().foundCount() << " of 3 found\n";  // Prints: 3 of 3 found
}
