#include "course/judge/play/ShownNumbers.h"

#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

TEST(ShownNumbers, GivesTheNumberThatACountBeganWith) {
    EXPECT_THAT(offsetsShown({-1, -2, -3}, {"9 left", "Rock! 8 left", "7/10"}), ElementsAre(10));
    EXPECT_THAT(offsetsShown({-1, -2, -3}, {"9 left", "9 left", "9 left"}), IsEmpty());
}

TEST(ShownNumbers, TakesNoNumberOfARowForACount) {
    const std::string grid = "7 X X\n8 X X\n9 X X\n";
    EXPECT_THAT(offsetsShown({-1, -2}, {grid, grid}), IsEmpty());
    EXPECT_THAT(offsetsShown({-1, -2}, {grid + "9 left", grid + "8 left"}), ElementsAre(10));
}

}  // namespace
}  // namespace course
