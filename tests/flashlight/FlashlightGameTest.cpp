#include "flashlight/FlashlightGame.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(FlashlightGame, ReadsLettersAndWords) {
    const FlashlightGame game;
    EXPECT_THAT(game.read("Wa s\td", "").moves, ElementsAre("w", "a", "s", "d"));
    EXPECT_THAT(game.read(" Down ", "").moves, ElementsAre("s"));
    for (const char* line : {"wax", "up up", "w,a", "1", "\x1B[A"}) {
        EXPECT_THAT(game.read(line, "").moves, IsEmpty()) << line;
        EXPECT_THAT(game.read(line, "").refusal, StartsWith("Sorry, ")) << line;
    }
}

TEST(FlashlightGame, WarnsOnlyWhenThereAreFewerTurnsThanItems) {
    EXPECT_THAT(flashlightGame({{0, 0}, {0, 1}}, 1)->view().intro, StartsWith("Note: "));
    EXPECT_EQ(flashlightGame({{0, 0}, {0, 1}}, 2)->view().intro, "");
}

TEST(FlashlightGame, ParIsWhatTheHintsNeedAndTheLimitAQuarterMore) {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        FlashlightGame game;
        ScriptedAsker asker({1 + round % 25});
        ASSERT_TRUE(game.setUp({Mode::Puzzle, {}, std::nullopt}, random, asker));
        const int par = game.setup().find("par").value();
        const int quarter = par / 4 + (par % 4 == 0 ? 0 : 1);
        EXPECT_EQ(game.setup().find("limit"), par + (quarter < 4 ? 4 : quarter));
        EXPECT_EQ(game.followHints(), par);
        EXPECT_THAT(game.view().ending, EndsWith(": exactly par.\n"));
    }
}

TEST(FlashlightGame, ComparesAWinWithTheParThatWasSaved) {
    const auto endingAfter = [](const std::string& moves) {
        FlashlightGame game;
        Random random(0);
        ScriptedAsker nobody;
        const TextFile board("board", flashlightBoardText({{7, 8}}));
        game.setUp({Mode::Puzzle, {{"par", 3}, {"limit", 7}}, board}, random, nobody);
        for (const Move& move : game.read(moves, "").moves) {
            game.play(move);
        }
        return game.view().ending;
    };
    EXPECT_EQ(endingAfter("d"), "You found every X. You WON!\nYou took 1 turn: 2 under par (3).\n");
    EXPECT_THAT(endingAfter("aaddd"), EndsWith("You took 5 turns: 2 over par (3).\n"));
    EXPECT_EQ(endingAfter("aaaaaaa"), "You ran out of turns. You LOST!\n");
}

TEST(FlashlightGame, KnowsItsOdds) {
    EXPECT_NEAR(flashlightGame({{0, 0}}, 50)->bestOdds(), 0.223, 0.0005);
    EXPECT_NEAR(flashlightGame({{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}, 50)->bestOdds(), 0.00047,
                0.000005);
}

// A view that grew with every move would make a long replay take time in the square of its length.
TEST(FlashlightGame, ListsEachTriedSquareOnce) {
    const auto game = flashlightGame({{0, 0}}, 50);
    for (const Move& move : game->read(repeat("da", 20), "").moves) {
        game->play(move);
    }
    EXPECT_THAT(game->view().tried, ElementsAre(Position{7, 7}, Position{7, 8}));
}

}  // namespace
}  // namespace gridgames
