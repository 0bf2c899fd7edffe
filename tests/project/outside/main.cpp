// Lets each advisor solve a puzzle, and exits with 0 if both win.

#include <iostream>

#include "flashlight/FlashlightAdvisor.h"
#include "flashlight/Referee.h"
#include "lava/LavaAdvisor.h"
#include "lava/LavaReferee.h"

template <typename AnyReferee>
bool advisorWins(AnyReferee& referee) {
    while (referee.state() == gridgames::GameState::Playing) {
        referee.play(gridgames::advise(referee.knowledge()));
    }
    return referee.state() == gridgames::GameState::Won;
}

int main() {
    using namespace gridgames;
    Random random(7);
    LavaReferee lava(LavaBoard(Mode::Puzzle, random), Mode::Puzzle);
    Referee hunt(Board(3, random), Mode::Puzzle, 200);
    if (!advisorWins(lava) || !advisorWins(hunt)) {
        return 1;
    }
    std::cout << "Both advisors won.\n";
    return 0;
}
