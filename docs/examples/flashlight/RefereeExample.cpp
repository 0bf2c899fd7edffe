#include <iostream>

#include "flashlight/Referee.h"

using namespace gridgames;

int main() {
    Random random(7);
    Referee referee(Board(3, random), Mode::Classic, 20);  // 3 items, and 20 turns.
    referee.play(Direction::Down);
    referee.play(Direction::Down);
    if (referee.play(Direction::Right) == FlashlightOutcome::FoundItem) {
        std::cout << "An X!\n";  // Prints: An X!
    }
    std::cout << referee.turnsUsed() << '\n';  // Prints: 3
}
