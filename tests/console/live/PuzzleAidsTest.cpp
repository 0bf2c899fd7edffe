// What the live screen shows of a puzzle. Everything here is read from characters, not colours.
#include <algorithm>

#include "support/Live.h"

namespace gridgames {
namespace {

bool has(const std::vector<Position>& squares, Position square) {
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

TEST(PuzzleAids, EveryVisitedSquareShowsItsDistanceEvenUnderTheBorder) {
    Live live(flashlightPuzzle({{0, 0}}));
    EXPECT_THAT(live.type("aaaaaw"),
                AllOf(HasSubstr("#  @  |  8  |  @"), HasSubstr("#  @  +  9  10 11 12 13 14 @"),
                      HasSubstr("Par is 14.")));
}

TEST(PuzzleAids, AFindDimsTheCluesThatItExplainsAndNoOthers) {
    Live live(flashlightPuzzle({{7, 5}, {7, 12}}));
    // The first three squares are nearest to the left item, and the next two to the right one.
    EXPECT_THAT(live.type("adddd"), HasSubstr("1  2  3  3  2  |"));
    EXPECT_THAT(live.type("ddww"), HasSubstr("1  2  3  3  2  1  X  @"));
    EXPECT_EQ(live.textIn(Role::Marked), "1234") << "the legend's 4 too";
    EXPECT_THAT(live.textIn(STALE_INK), HasSubstr("321"));
}

TEST(PuzzleAids, NotesComeAndGoWithN) {
    Live hunt(flashlightPuzzle({{6, 8}}));
    const std::string plain = hunt.type("d");
    EXPECT_THAT(hunt.type("n"), AllOf(HasSubstr(".  +--?--+  ."), HasSubstr(".    ruled out")));
    EXPECT_EQ(countIn(hunt.type("").substr(0, hunt.type("").find("Flashlight: row")), "-?-"), 2);
    EXPECT_EQ(hunt.type("N"), plain);

    Live lava(lavaGame(lavaBoardText({{1, 0}}), Mode::Puzzle));
    EXPECT_THAT(lava.type("5 0\r5 4\rn"),
                AllOf(HasSubstr("\n0  ?  ?  .  .  ."), HasSubstr("\n6  :  :  :  :  :"),
                      HasSubstr(":    clues only"), HasSubstr(".    ruled out")));
    EXPECT_THAT(Live(flashlightGame({{0, 0}}, 9)).type("n"), HasSubstr("That letter is no key"));
}

TEST(PuzzleAids, NotesNeverRuleOutAnItemAndAlwaysPointToOne) {
    Random random(5);
    for (int round = 0; round < 60; ++round) {
        std::vector<Position> items;
        for (const int number : random.pick(1 + round % 4, 105)) {
            items.push_back({number / 15 * 2 + (number / 15 > 3 ? 1 : 0), number % 15});
        }
        const auto game = flashlightPuzzle(items);
        while (game->state() == GameState::Playing) {
            const View view = game->view();
            int pointedTo = 0;
            for (const Position item : items) {
                ASSERT_TRUE(has(view.tried, item) || !has(view.ruledOut, item));
                pointedTo += has(view.stillFit, item) ? 1 : 0;
            }
            ASSERT_GE(pointedTo, 1);
            game->play(random.below(4) == 0 ? "a" : game->hint().move);
        }
    }
}

TEST(PuzzleAids, TwoBoardsThatGaveTheSameCluesLookTheSame) {
    EXPECT_EQ(Live(lavaGame(lavaBoardText({{1, 0}}), Mode::Puzzle)).type("5 0\r5 4\rnh"),
              Live(lavaGame(lavaBoardText({{3, 1}}, {{0, 0}}), Mode::Puzzle)).type("5 0\r5 4\rnh"));
    const auto board = [](Position item) {
        const std::string screen = Live(flashlightPuzzle({item})).type("ddnh");
        // Par and the limit are told at the start.
        return screen.substr(0, screen.find("Turn:")).erase(screen.find("Par is"), 10);
    };
    EXPECT_EQ(board({4, 12}), board({9, 13}));
}

TEST(PuzzleAids, AHintMarksItsSquaresUntilTheNextMove) {
    Live hunt(flashlightPuzzle({{7, 10}}));
    EXPECT_THAT(hunt.type("h"), HasSubstr("one of 12 squares"));
    EXPECT_EQ(hunt.textIn(HINTED.ink), repeat("*", 12));
    hunt.type("d");
    EXPECT_EQ(hunt.textIn(HINTED.ink), "");

    Live lava(lavaGame(lavaBoardText({{1, 0}}), Mode::Puzzle));
    EXPECT_THAT(lava.type("5 0\r5 4\rhw"), HasSubstr("one of 11 tiles"));
    EXPECT_EQ(lava.textIn(HINTED.ink), repeat("*", 11));
}

TEST(PuzzleAids, TheEndingKeepsThePathAndTellsFoundFromMissed) {
    EXPECT_THAT(Live(flashlightGame({{7, 9}, {7, 13}}, 4)).type("dddd"),
                AllOf(HasSubstr("  . . X . .   X!  #"), HasSubstr("X!   item that you missed"),
                      HasSubstr("about 1 in 4,200")));
    Live lava(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(lava.type("1 3\r1 2\r1 1\r"), HasSubstr("\n1 X E R X X"));
    EXPECT_EQ(lava.textIn(Role::Tried), "XX") << "the tile 1 3, and the legend's sample";
    EXPECT_THAT(Live(lavaGame(lavaBoardText({{5, 3}}), Mode::Puzzle)).type("0 0 0 1 0 2 0 3 0 4\r"),
                AllOf(HasSubstr("0  X1 X2 X3 X4 X5"), HasSubstr("5  L  L  L  E! L")));
}

TEST(PuzzleAids, ALastRockAsksForNoOtherTry) {
    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type(repeat("0 2\r", 9)), HasSubstr("Please try again."));
    EXPECT_THAT(live.type("0 2\r"), HasSubstr("You found a Rock, ouch!\nYou ran out of guesses."));
}

TEST(PuzzleAids, ALossNamesTheGuessThatLostTheSureWin) {
    const std::string board = lavaBoardText({{2, 4}});
    EXPECT_THAT(Live(lavaGame(board, Mode::Puzzle)).type("9 4\r4 0\r4 1\r0 0\r0 1\r0 2\r"),
                HasSubstr("The sure win slipped away at guess 2 (4 0). 7 0 would have kept it."));
    EXPECT_THAT(Live(lavaGame(board, Mode::Puzzle)).type(repeat("-1 0\r", 6)),
                HasSubstr("at guess 1 (outside the grid). 5 0 would"));
}

TEST(PuzzleAids, ALavaWinIsComparedWithPar) {
    EXPECT_THAT(Live(lavaGame(lavaBoardText({{5, 4}}), Mode::Puzzle)).type("5 4\r"),
                HasSubstr("That was guess 1, and par is 5."));
}

}  // namespace
}  // namespace gridgames
