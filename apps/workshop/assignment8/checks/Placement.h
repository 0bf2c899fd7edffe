// The checks of Board's constructor, which need many boards and a second run of the program.
#pragma once

namespace checks {

void hidesEachItemOnItsOwnSquare();
void keepsTheCentreEmpty();
void makesANewBoardEachTime();
void givesEverySquareTheSameChance();

// Started with this option and a seed, the program only exits with squareOfOneItem(seed).
const char* const ONE_ITEM_OPTION = "--square-of-one-item";

// Makes a board of one item, and gives that square's number in reading order.
int squareOfOneItem(unsigned seed);

}  // namespace checks
