// Assignment 8: the flashlight hunt. Find every hidden X before the turns run out.
//
// Name:         Student Name    (EDIT)
// Outside help: This began as the starter of Grid Games, which gave the headers and main().

#include <cstdlib>
#include <ctime>
#include <iostream>

#include "Board.h"
#include "Player.h"
#include "Referee.h"
#include "Settings.h"

using namespace std;

int main() {
    srand(static_cast<unsigned>(time(0)));  // Once only. The clock gives each run a new board.

    int items = 0;
    int turns = 0;
    if (!askSettings(items, turns)) {
        cerr << "The input ended before the game did.\n";
        return 1;
    }
    if (turns < items) {
        cout << "Note: there are fewer turns than items, so this game cannot be won.\n";
    }

    Board board(items);
    Player player(&board);  // &board is the board's address, which is what a pointer holds.
    Referee referee(&board, &player, turns);
    cout << '\n';
    board.printLit();
    referee.printStatus();

    // The game loop: ask for a move, play it, and show what happened.
    while (!referee.isOver()) {
        const Direction direction = player.askForMove();
        if (direction == Direction::None) {
            cerr << "The input ended before the game did.\n";
            return 1;
        }
        const Outcome outcome = referee.play(direction);
        if (outcome == Outcome::FoundItem) {
            cout << "You found an X!\n";
        } else if (outcome == Outcome::HitWall) {
            cout << "The wall is in the way.\n";
        }
        cout << '\n';
        board.printLit();
        referee.printStatus();
    }

    cout << (referee.isWon() ? "You found every X. You WON!" : "You ran out of turns. You LOST!");
    cout << "\n\n";
    board.printContents();
    return 0;
}
