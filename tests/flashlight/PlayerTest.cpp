#include "flashlight/Player.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

Position afterKey(char key) {
    Board board = flashlightBoard({{0, 0}});
    Player(&board).move(Player::directionFor(key).value());
    return board.flashlight();
}

TEST(Player, EachKeyMovesTheLightItsWay) {
    EXPECT_EQ(afterKey('w'), (Position{6, 7}));
    EXPECT_EQ(afterKey('a'), (Position{7, 6}));
    EXPECT_EQ(afterKey('s'), (Position{8, 7}));
    EXPECT_EQ(afterKey('d'), (Position{7, 8}));
    EXPECT_EQ(afterKey('D'), afterKey('d'));
    EXPECT_EQ(Player::directionFor('x'), std::nullopt);
}

TEST(Player, StopsAtEachWall) {
    for (const Direction direction : ALL_DIRECTIONS) {
        Board board = flashlightBoard({{0, 0}});
        Player player(&board);
        for (int step = 1; step <= 9; ++step) {
            EXPECT_EQ(player.move(direction), step <= 7);
        }
        EXPECT_EQ(distance(board.flashlight(), {7, 7}), 7);
    }
}

TEST(Player, NeedsABoard) {
    EXPECT_THROW(Player{nullptr}, std::invalid_argument);
}

}  // namespace
}  // namespace gridgames
