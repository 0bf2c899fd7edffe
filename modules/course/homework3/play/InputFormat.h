// How a student's program wants its guesses typed, and finding that out by trying.
#pragma once

#include <functional>
#include <string>

#include "course/homework3/play/PlayedGame.h"
#include "course/system/Strings.h"

namespace course::homework3 {

struct InputFormat {
    std::string answers;  // To whatever it asks before the first guess.
    std::string form;     // A guess, with r for the row and c for the column.
    bool stopsAtABadRow = false;

    // These are faults, which the other checks then allow for.
    bool isColumnFirst = false;
    int firstNumber = 0;
    bool isOneNumber() const { return startsWith(form, "rc"); }

    std::string typed(Position guess) const;
};

// Plays the program on the board with this number.
using PlayFunction = std::function<PlayedGame(int board, const Guesses&, const InputFormat&)>;

struct DetectedFormat {
    InputFormat format;
    PlayedGame firstGame;      // A short one on dry tiles, to see the opening and a grid.
    bool isUnderstood = true;  // False if it asks on and on, and no guess ever changes its grid.
};

// The format that the program understands best.
DetectedFormat findInputFormat(const PlayFunction& play);

}  // namespace course::homework3
