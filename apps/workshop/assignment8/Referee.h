// The rules: what a move costs, and when the game is over.
#pragma once

#include "Board.h"
#include "Player.h"

// What a move did. FoundItem means an item that had not been found before.
enum class Outcome { Moved, FoundItem, HitWall };

class Referee {
public:
    Referee(Board* board, Player* player, int turnLimit);  // Starts a game with no turns used.

    Outcome play(Direction direction);  // Lets the player move. All but HitWall cost a turn.
    bool isWon() const;                 // Whether every item is found, even if on the last turn.
    bool isOver() const;                // Whether the game is won, or the turns are used up.

    // Prints the line under the grid to cout, with the turns used so far:
    //     Flashlight: row 7, column 7 | Found: 0 of 3 | Turn: 0 of 20
    void printStatus() const;

private:
    Board* board_;
    Player* player_;
    int turnLimit_;
    int turnsUsed_;
};
