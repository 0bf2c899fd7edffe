#include <ctime>
#include <iostream>

#include "flashlight/Referee.h"

using namespace gridgames;
using namespace std;

int main() {
    Random random(static_cast<unsigned>(time(nullptr)));   // The clock gives each run a new board.
    Referee referee(Board(3, random), Mode::Classic, 50);  // 3 items, and 50 turns.

    while (referee.state() == GameState::Playing) {
        referee.board().printLit(cout);
        referee.printStatus(cout);
        cout << "Move (w up, a left, s down, d right): ";
        char key = ' ';
        if (!(cin >> key)) {
            return 1;  // The input has ended.
        }
        const optional<Direction> direction = Player::directionFor(key);  // Empty for a wrong key.
        if (!direction.has_value()) {
            cout << "Sorry, type w, a, s or d.\n";
            continue;
        }
        const FlashlightOutcome outcome = referee.play(direction.value());
        if (outcome == FlashlightOutcome::FoundItem) {
            cout << "You found an X!\n";
        } else if (outcome == FlashlightOutcome::HitWall) {
            cout << "The wall is in the way.\n";
        }
    }

    cout << (referee.state() == GameState::Won ? "You found every X. You WON!\n"
                                               : "You ran out of turns. You LOST!\n");
    referee.board().printContents(cout);
    return 0;
}
