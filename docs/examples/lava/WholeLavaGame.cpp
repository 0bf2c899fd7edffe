#include <ctime>
#include <iostream>

#include "lava/LavaReferee.h"

using namespace gridgames;
using namespace std;

int main() {
    Random random(static_cast<unsigned>(time(nullptr)));  // The clock gives each run a new board.
    LavaReferee referee(LavaBoard(Mode::Classic, random), Mode::Classic);

    while (referee.state() == GameState::Playing) {
        referee.board().printVisible(cout);
        cout << "Guesses left: " << referee.guessesLeft() << '\n';
        cout << "Please enter an x and y coordinate:";
        Position tile;
        if (!(cin >> tile.row >> tile.column)) {
            cout << "That was not two whole numbers, so the game stops here.\n";
            return 1;
        }
        const LavaOutcome outcome = referee.play(tile);
        if (outcome == LavaOutcome::Empty) {
            cout << "You found an empty tile! The Lava rises!\n";
        } else if (outcome == LavaOutcome::Rock) {
            cout << "You found a Rock, ouch! Please try again.\n";
        } else if (outcome == LavaOutcome::Lava) {
            cout << "You found the LAVA! You lose an extra guess!\n";
        } else if (outcome == LavaOutcome::Outside) {
            cout << "Your position is outside the bounds of the game!\n";
        }
    }

    cout << (referee.state() == GameState::Won ? "You found the Exit! GOOD JOB! YOU WON!\n"
                                               : "You ran out of guesses. You LOST!\n");
    referee.board().printHidden(cout);
    return 0;
}
