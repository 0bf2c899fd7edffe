// What must be typed to a student's program before its game begins, and finding that out by trying.
#pragma once

#include <string>

#include "course/assignment8/play/HuntBot.h"

namespace course::assignment8 {

struct OpeningAnswers {
    // In these lines, I stands for the number of items, T for that of turns, and # for a number
    // whose meaning is not known.
    std::string lines;

    Strings with(int items, int turns) const;
    int countOfNumbers() const;
};

// Gets past any menus, names and pauses, until a key would move the light. Throws Uncheckable if it
// cannot, and a Failure if the program plainly breaks down. Even then, `firstTry` gets what was
// typed before any answer had to be taken back.
OpeningAnswers findOpening(HuntBot& bot, unsigned seed, Strings& firstTry);

// The same opening, with its I and its T. Throws Uncheckable if nothing tells them apart.
OpeningAnswers withItemsAndTurns(OpeningAnswers opening, HuntBot& bot, unsigned series);

}  // namespace course::assignment8
