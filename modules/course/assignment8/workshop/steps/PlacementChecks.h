// The checks of Board's constructor, which need many boards.
#pragma once

#include <string>

namespace course {
namespace steps {

void hidesEachItemOnItsOwnSquare();
void keepsTheCentreEmpty();
void makesANewBoardEachTime();
void givesEverySquareTheSameChance();

// Boards can differ within one run and still start the same way in every run, which is all that a
// player would see. So makesANewBoardEachTime() notes this, for the tool to compare across runs.
std::string& firstPlaceOfAnItem();

}  // namespace steps
}  // namespace course
