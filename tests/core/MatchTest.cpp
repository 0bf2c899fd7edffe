#include "core/Match.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Match, KeepsOnlyMovesThatCostSomething) {
    const auto game = flashlightGame({{14, 14}}, 20);
    Match match(*game);
    for (int step = 0; step < 9; ++step) {
        match.play("w");
    }
    match.hint();
    EXPECT_EQ(match.moves().size(), 7U);
    EXPECT_EQ(match.assistance().hints, 1);
}

TEST(Match, UndoesBackToTheStartAndNoFurther) {
    const auto game = lavaGame(SAMPLE_BOARD);
    const std::string atStart = everythingShown(*game);
    Match match(*game);
    match.play("9 4");
    match.play("5 0");
    EXPECT_TRUE(match.undo());
    EXPECT_THAT(match.moves(), ElementsAre("9 4"));
    EXPECT_TRUE(match.undo());
    EXPECT_FALSE(match.undo());
    EXPECT_EQ(match.assistance().undos, 2);
    EXPECT_EQ(everythingShown(*game), atStart);
}

}  // namespace
}  // namespace gridgames
