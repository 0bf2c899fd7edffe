#include "flashlight/Square.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Square, ShowsItsValueOnlyWhileLit) {
    Square square;
    EXPECT_EQ(square.shown(), '@');
    square.light();
    EXPECT_TRUE(square.isLit());
    EXPECT_EQ(square.shown(), ' ');
    square.darken();
    EXPECT_FALSE(square.isLit());
    EXPECT_EQ(square.shown(), '@');
}

TEST(Square, AFoundItemShowsForGood) {
    Square square;
    square.placeItem();
    EXPECT_EQ(square.value(), 'X');
    EXPECT_EQ(square.shown(), '@');
    square.light();
    square.darken();
    EXPECT_TRUE(square.isFound());
    EXPECT_EQ(square.shown(), 'X');
}

}  // namespace
}  // namespace gridgames
