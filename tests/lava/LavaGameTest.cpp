#include "lava/LavaGame.h"

#include <sstream>

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string bannerFor(const std::string& name) {
    std::ostringstream out;
    printBanner({name, "EUID", "euid@my.unt.edu"}, out);
    return out.str();
}

TEST(Banner, CentresTheAuthorInTheAssignmentsBox) {
    EXPECT_EQ(bannerFor("Student Name"),
              "+----------------------------------------------+\n"
              "|       Computer Science and Engineering       |\n"
              "|        CSCE 1030 - Computer Science I        |\n"
              "|      Student Name EUID euid@my.unt.edu       |\n"
              "+----------------------------------------------+\n");
}

TEST(Banner, CentresANameThatComesAlone) {
    std::ostringstream out;
    printBanner({"Student Name", "", ""}, out);
    EXPECT_THAT(out.str(),
                HasSubstr('|' + repeat(" ", 17) + "Student Name" + repeat(" ", 17) + '|'));
}

TEST(Banner, WidensByLettersAndNotByBytes) {
    const std::string banner = bannerFor(repeat("ñ", 40));
    EXPECT_THAT(banner, StartsWith("+" + repeat("-", 63) + "+\n"));
    EXPECT_THAT(banner, HasSubstr("| " + repeat("ñ", 40) + " EUID euid@my.unt.edu |\n"));
}

TEST(LavaGame, ReadsEveryWayOfTypingAGuess) {
    const auto game = newLavaGame();
    for (const char* line : {"9 4", "9,4", "9;\t4", "(9, 4)", " 9  4 "}) {
        EXPECT_THAT(game->read(line, "").moves, ElementsAre("9 4")) << line;
    }
    EXPECT_THAT(game->read("1 2 -3 +4", "").moves, ElementsAre("1 2", "-3 +4"));
}

TEST(LavaGame, RefusesOtherLinesWhole) {
    const auto game = newLavaGame();
    for (const char* line : {"a b", "1 2 3", "9.4", "1 2 x y", "9-4", "- 9 4", "()", ","}) {
        const TypedMoves typed = game->read(line, "");
        EXPECT_THAT(typed.moves, IsEmpty()) << line;
        EXPECT_THAT(typed.refusal, StartsWith("Sorry, ")) << line;
    }
}

TEST(LavaGame, ASingleNumberWaitsForExactlyOneMore) {
    const auto game = newLavaGame();
    EXPECT_EQ(game->read("5", "").unfinished, "5");
    EXPECT_EQ(game->read("1 2", "5").unfinished, "5");
    EXPECT_THAT(game->read("1 2", "5").refusal, StartsWith("Sorry, "));
    EXPECT_THAT(game->read("0", "5").moves, ElementsAre("5 0"));
}

TEST(LavaGame, HugeNumbersDoNotWrapOntoTheGrid) {
    const auto game = lavaGame(SAMPLE_BOARD);
    for (const char* move : {"4294967296 1", "18446744073709551616 1", "0 -4294967295"}) {
        EXPECT_EQ(game->play(move).message, "Your position is outside the bounds of the game!\n");
    }
}

TEST(LavaGame, APuzzleGivesCluesAndListsThem) {
    const auto game = lavaGame(lavaBoardText({{5, 3}}), Mode::Puzzle);
    EXPECT_THAT(game->view().intro, HasSubstr("rows 0 to 5"));
    EXPECT_EQ(game->play("0 0").message, "You found an empty tile! The Lava rises!\n");
    EXPECT_THAT(game->play("0 2").message, EndsWith("rises!\nWarmer.\n"));
    EXPECT_THAT(game->play("0 4").message, EndsWith("rises!\nSame distance.\n"));
    EXPECT_THAT(game->play("0 1").message, EndsWith("rises!\nColder.\n"));
    EXPECT_EQ(
        game->view().notes,
        "Guesses so far:\n0 0  No clue yet.\n0 2  Warmer.\n0 4  Same distance.\n0 1  Colder.\n");
    game->play("0 3");
    EXPECT_EQ(game->view().ending, "The Lava flooded the Exit. You LOST!\n");
}

TEST(LavaGame, KnowsItsOdds) {
    EXPECT_NEAR(lavaGame(SAMPLE_BOARD)->bestOdds(), 0.6894, 0.00005);
}

}  // namespace
}  // namespace gridgames
