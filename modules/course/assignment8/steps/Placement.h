// The checks of Board's constructor, which need many boards and a second run of the program.
#pragma once

#include <string>

namespace checks {

void hidesEachItemOnItsOwnSquare();
void keepsTheCentreEmpty();
void makesANewBoardEachTime();
void givesEverySquareTheSameChance();

// Started with this option and a seed, the program only prints placeOfOneItem(seed).
const char* const ONE_ITEM_OPTION = "--square-of-one-item";

// Makes a board of one item, and says where that is.
std::string placeOfOneItem(unsigned seed);

}  // namespace checks
