// The hand that holds the flashlight.
#pragma once

#include <string>

#include "Board.h"

// An enum class is a type of our own with a short list of values, such as Direction::Up.
enum class Direction { Up, Left, Down, Right, None };

class Player {
public:
    explicit Player(Board* board);  // A player who moves the light of this board.

    // Where a key sends the light: w up, a left, s down, d right, in either case. Any other is
    // None.
    Direction directionFor(char key) const;

    // Gives the next move that is typed on cin, or None if the input has ended. A line may hold any
    // number of keys and spaces, and each call uses one key. Before it reads a line, it prints
    //     "Move (w up, a left, s down, d right): "
    // A line with a wrong key is dropped whole, with a message that starts "Sorry, ".
    Direction askForMove();

    // Moves the light one square. If the wall is in the way, it gives false and the light stays.
    bool move(Direction direction);

private:
    Board* board_;             // A pointer, so that we move the real board's light, not a copy's.
    std::string waitingKeys_;  // Keys that were typed and are not yet used.
};
