#include "console/live/LivePlay.h"

#include "core/internal/Unicode.h"
#include "support/Live.h"

namespace gridgames {
namespace {

TEST(Screen, ShowsALavaPuzzle) {
    Live live(lavaGame(lavaBoardText({{1, 1}}, {{5, 4}}), Mode::Puzzle));
    EXPECT_EQ(live.type("5 0\r5 4\rwa3"),
              R"(Escape the Lava: find an exit before the dungeon floods.

   0  1  2  3  4   Guesses so far:         Par is 5.
0  X  X  X  X  X   5 0  No clue yet.
1  X  X  X  X  X   5 4  Colder.            arrows, w a s d, click  move the [ ]
2  X  X  X  X  X                           Enter, or click again   guess there
3  X  X  X  X  X                           or type x y, as in 9 4, then Enter:
4  X  X  X [X] X                           x is the row and y is the column
5  X1 X  X  X  R2                          h  hint   u  undo   f  save
6  :  :  :  :  :                           ?  help   q  quit   m  menu
7  :  :  :  :  :                           n  notes on or off
8  :  :  :  :  :
9  L  L  L  L  L                           X    hidden or empty
                                           R    rock
                                           L    lava
                                           E    exit
                                           1-6  guessed
                                           :    clues only
4 Guesses left.
You found a Rock, ouch! Please try again.
Colder.
Please enter an x and y coordinate:3_
)");
    EXPECT_EQ(live.textIn(Role::Tried), "X" + repeat(":", 16));
    EXPECT_EQ(live.textIn(Role::Danger), "LLLLLL") << "the legend, then the bottom row";
}

TEST(Screen, ShowsAFlashlightHunt) {
    Live live(flashlightGame({{7, 10}, {0, 0}}, 20));
    EXPECT_EQ(live.type("dD\x1B[C"),
              R"(Flashlight Hunt: find every X before your turns run out.
# # # # # # # # # # # # # # # # #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #       arrows, w a s d  take a step
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #       h  hint   u  undo   f  save
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #       ?  help   q  quit   m  menu
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #       @    dark
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #       X    item
# @ @ @ @ @ @ @ @ @ +---+ @ @ @ #       +-|  your light
# @ @ @ @ @ @ @ @ @ | X | @ @ @ #       #    wall
# @ @ @ @ @ @ @ @ @ +---+ @ @ @ #       @    tried already
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# @ @ @ @ @ @ @ @ @ @ @ @ @ @ @ #
# # # # # # # # # # # # # # # # #
Flashlight: row 7, column 10 | Found: 1 of 2 | Turn: 3 of 20
You found an X!
)");
    EXPECT_EQ(live.textIn(TRAIL_INK), "@@@");
}

TEST(Screen, NeverCutsOffTheClueOfALongStatusLine) {
    std::vector<Position> items = {{0, 0}};
    for (int column = 0; column < 10; ++column) {
        items.push_back({14, column + 5});
    }
    Random random(0);
    ScriptedAsker nobody;
    auto game = std::make_unique<FlashlightGame>();
    game->setUp(
        {Mode::Puzzle, {{"par", 160}, {"limit", 200}}, TextFile("b", flashlightBoardText(items))},
        random, nobody);
    EXPECT_THAT(
        Live(std::move(game)).type("aa" + repeat("s", 7) + repeat("d", 9) + repeat("ws", 50)),
        HasSubstr("row 14, column 14 | Found: 10 of 11 | Turn: 118 of 200\n| Nearest X: 28\n"));
}

TEST(Screen, ColoursTheResultAndNotTheMessageBeforeIt) {
    Live live(flashlightGame({{7, 8}}, 5));
    live.type("d");
    EXPECT_THAT(live.textIn(Role::Goal), EndsWith("XYoufoundeveryX.YouWON!"));
}

TEST(LivePlay, TheCursorStaysOnTheGridAndEnterGuesses) {
    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type("wa"), HasSubstr("0[X]X"));
    EXPECT_THAT(live.type(repeat("s\x1B[C", 12)), HasSubstr("9 X X X X[X]"));
    EXPECT_THAT(live.type("\r"), HasSubstr("9 Guesses left.\nYou found an empty tile!"));
}

TEST(LivePlay, TypingWorksAsInTheDialogue) {
    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type("9.4\r"), HasSubstr("10 Guesses left.\nSorry, "));
    EXPECT_THAT(live.type("5 é3\x7F\x7F"
                          "0\r\n"),
                HasSubstr("9 Guesses left.\nYou found a Rock"));
    EXPECT_THAT(live.type("\r"), HasSubstr("9 Guesses left.")) << "a double Enter is one guess";
    EXPECT_THAT(live.type("7\r\r\r"), HasSubstr("9 Guesses left.\nNow the y coordinate:_"));
    EXPECT_THAT(live.type("\x1B"), HasSubstr("x and y coordinate:_"));
    EXPECT_THAT(live.type(repeat("0 ", 2500) + "\r"), HasSubstr("9 Guesses left.\nSorry, "));
    EXPECT_THAT(live.type("0\r1\r"), HasSubstr("YOU WON!"));
}

TEST(LivePlay, QuitAsksFirstInMidGameOnly) {
    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type("q"), HasSubstr("Press q again"));
    EXPECT_THAT(live.type("\r"), HasSubstr("10 Guesses left."));
    live.type("q");
    EXPECT_FALSE(live.play().hasLeft());
    live.type("Q");
    EXPECT_TRUE(live.play().hasLeft());
    EXPECT_THAT(live.play().partingText(), EndsWith("10 Guesses left.\nGoodbye.\n"));

    Live won(lavaGame(SAMPLE_BOARD));
    won.type("9 4\ru0 1\ruq");
    EXPECT_TRUE(won.play().hasLeft());
    EXPECT_THAT(won.play().partingText(), StartsWith("  0 1 2 3 4\n0 X E R X X\n"));
    EXPECT_THAT(won.play().partingText(), EndsWith("YOU WON!\nUndos used: 1\n"));
}

TEST(LivePlay, HelpKeepsTheBannerAndCostsNothing) {
    Live live(lavaGame(SAMPLE_BOARD));
    const std::string before = live.type("");
    const std::string help = live.type("?");
    EXPECT_THAT(help, HasSubstr("CSCE 1030"));
    EXPECT_THAT(
        help,
        EndsWith(
            "m  menu\n\nPress any key to go back. To select text with the mouse, hold Shift.\n"));
    EXPECT_EQ(live.type("\r"), before);
}

TEST(LivePlay, AHintMovesTheCursorSoThatEnterFollowsIt) {
    Live live(lavaGame(lavaBoardText({{0, 0}}, {{5, 0}, {5, 4}}), Mode::Puzzle));
    EXPECT_THAT(live.type("h"), HasSubstr("Hint: 5 0 ("));
    EXPECT_THAT(live.type(repeat("\rh", 6)), HasSubstr("YOU WON!\nHints used: "));
}

TEST(LivePlay, SavesToTheNameThatItAsksFor) {
    const TempFile file;
    Live live(flashlightGame({{0, 0}}, 20));
    EXPECT_THAT(live.type("dfquads"), HasSubstr("(Esc cancels): quads_"));
    EXPECT_THAT(live.type("\x1B"), HasSubstr("Not saved."));
    EXPECT_THAT(live.type("f" + file.name() + "\r"), HasSubstr("Saved to"));
    EXPECT_THAT(contentsOf(file.name()), HasSubstr("moves:\nd\nundos"));
}

TEST(LivePlay, PlayingAgainLeavesTheSavedGameAlone) {
    const TempFile file;
    Live live(flashlightGame({{7, 8}, {7, 9}}, 2), file.name());
    EXPECT_THAT(live.type("rpdd"), HasSubstr("You WON!"));
    const std::string saved = contentsOf(file.name());
    EXPECT_THAT(saved, HasSubstr("moves:\nd\nd\n"));
    EXPECT_THAT(live.type("r"), HasSubstr("Found: 0 of 2 | Turn: 0 of 2"));
    live.type("w");
    EXPECT_EQ(contentsOf(file.name()), saved);
    EXPECT_THAT(live.controller().seedLine(), EndsWith(" --items 2\n"));
}

TEST(LivePlay, ALossGivesTheOddsAndOffersAPuzzle) {
    Live live(lavaGame(SAMPLE_BOARD));
    const std::string lost = live.type(repeat("0 2\r", 10));
    EXPECT_THAT(lost, HasSubstr("0 X E R X X"));
    EXPECT_THAT(lost,
                HasSubstr("You LOST!\nBest possible odds on a random board: 68.94%. Press p"));
    EXPECT_THAT(live.type("p"), HasSubstr("6 Guesses left.\nPuzzle: "));
    EXPECT_THAT(Live(flashlightGame({{0, 0}, {0, 1}}, 1)).type("d"),
                EndsWith("You LOST!\nPress p for a puzzle.\n"))
        << "odds of 0% tell nothing";
}

TEST(LivePlay, ASmallWindowAsksForRoomAndLosesNothing) {
    Live live(flashlightGame({{0, 0}}, 20));
    const std::string before = live.type("d");
    live.play().resize({23, 80});
    EXPECT_THAT(live.type("ddu"), HasSubstr("Enlarge the window to 80x24"));
    live.play().resize({1, 1});
    EXPECT_EQ(live.type(""), "T\n");
    live.play().resize({24, 80});
    EXPECT_EQ(live.type(""), before);
    live.play().resize({5, 5});
    live.type("qq");
    EXPECT_TRUE(live.play().hasLeft());
}

TEST(Screen, TheTerminalsCursorRestsWhereThePlayerIsAndShowsOnlyAtAPrompt) {
    Live hunt(flashlightGame({{0, 0}}, 20));
    hunt.type("ddu");
    EXPECT_EQ(hunt.play().draw().cursor().place, (Position{9, 18}));
    EXPECT_FALSE(hunt.play().draw().cursor().isShown);
    Live lava(lavaGame(SAMPLE_BOARD));
    lava.type("ssd");
    EXPECT_EQ(lava.play().draw().cursor().place, (Position{9, 4}));
    EXPECT_FALSE(lava.play().draw().cursor().isShown);
    lava.type("9");
    EXPECT_TRUE(lava.play().draw().cursor().isShown);
    EXPECT_EQ(lava.play().draw().cursor().place, (Position{19, 36})) << "after the 9 at the prompt";
}

TEST(Screen, ALongNameKeepsTheBannersRightEdge) {
    for (const std::string& name : {repeat("n", 58), repeat("ñ", 59), repeat("名", 60)}) {
        auto game = std::make_unique<LavaGame>(Author{name, "id", "id@example.org"});
        Random random(0);
        game->deal(Mode::Classic, random);
        const std::vector<std::string> rows = split(Live(std::move(game)).type(""), "\n");
        for (std::size_t row = 0; row < 5; ++row) {
            EXPECT_EQ(screenWidth(rows[row]), screenWidth(rows[0]));
            EXPECT_THAT(rows[row], EndsWith(row % 4 == 0 ? "-+" : " |"));
        }
        EXPECT_THAT(rows[2] + rows[3], HasSubstr(name.substr(0, 108)));
        EXPECT_THAT(rows[3], HasSubstr("id id@example.org"));
    }
}

}  // namespace
}  // namespace gridgames
