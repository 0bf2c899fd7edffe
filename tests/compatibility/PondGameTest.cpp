// What release 1.0.0 did with somebody else's game. Every later release must do the same,
// and may add to it.

#include "compatibility/PondGame.h"

#include "support/Live.h"

namespace gridgames {
namespace {

// With the fly on row 1, column 2.
std::unique_ptr<Game> pondGame(bool hasCursor, Mode mode) {
    auto game = std::make_unique<pond::PondGame>(hasCursor);
    Random random(0);
    ScriptedAsker nobody;
    game->setUp({mode, {}, TextFile("pond", "2")}, random, nobody);
    return game;
}

std::string status(int hops) {
    return "Hops: " + std::to_string(hops) + " | " + repeat(".", 60) +
           " | Hungry frog\nPond is calm\n";
}

TEST(PondGame, PlaysInTheDialogue) {
    pond::PondGame game(true);
    const RunResult run = runGame(game, {"--seed=1"}, "0 0\n0 1\nundo\nhint\n1 2\n");
    const std::string start = "\n~~~~~~~~\n| F~o~o|\n| o o o|\n" + status(0);
    const std::string end = "\n~~~~~~~~\n| o~o~o|\n| o o F|\n";
    EXPECT_EQ(run.out, "A fly buzzes.\n" + start + "Hop: 0 0\nSorry, a frog must hop somewhere.\n" +
                           "Hop: 0 1\nSplash!\n\n~~~~~~~~\n| o~F~o|\n| o o o|\n" + status(1) +
                           "Hop: undo\n" + start + "Hop: hint\nHint: 1 2 (it buzzes there)\n" +
                           "Hop: 1 2\nSplash!\n" + end + status(1) + "Gulp.\n" + end +
                           "Undos used: 1\nHints used: 1\n");
    EXPECT_EQ(run.status, 0);
}

TEST(PondGame, IsSavedLoadedAndSimulated) {
    const TempFile record;
    pond::PondGame game(false);
    runGame(game, {"--seed=1", "--puzzle", "--save", record.name()}, "w\ns\nq\n");
    EXPECT_EQ(contentsOf(record.name()),
              "Grid Games record\ngame: pond\nformat: 1\nmode: puzzle\nboard:\n2\nmoves:\ns\n"
              "undos: 0\nhints: 0\nend\n");
    EXPECT_THAT(runGame(game, {"--load", record.name()}, "d\nd\n").out, HasSubstr("Gulp.\n"));
    EXPECT_THAT(runGame(game, {"--simulate=9", "--seed=1"}, "").out,
                AllOf(StartsWith("Won: 9 of 9"), HasSubstr("Exact odds: 50%")));
}

TEST(PondGame, HasACursorAndItsOwnColoursOnTheLiveScreen) {
    Live live(pondGame(true, Mode::Puzzle));
    EXPECT_THAT(live.type("w\r"), HasSubstr("Pond is calm\nSorry, a frog must hop somewhere.\n"));
    EXPECT_EQ(live.type("d\rh"), R"(Pond: catch the fly.

~~~~~~~~        Clue: row 1             arrows  hop
| o~F~o|                                h  hint   u  undo   f  save
| o o[o]                                ?  help   q  quit   m  menu

                                        o    pad
                                        F    frog
                                        *    fly
                                        ~    water
                                        |    bank
                                        o    tried already






Hops: 1 | ............................................................
| Hungry frog
Pond is calm
Hint: 1 2 (it buzzes there)
Hop: _
)");
    EXPECT_EQ(live.textIn(Role::Faded), "~~~~~~~~o~~~o") << "water, and the pad that was tried";
    EXPECT_EQ(live.textIn(Role::Obstacle), "||||");
    EXPECT_EQ(live.textIn(Role::Marked), "F[]F");
    EXPECT_THAT(live.type("1 0\r"), HasSubstr("|[F]o o|")) << "the cursor follows a typed move";
    EXPECT_THAT(live.type("0 0\r"), HasSubstr("It flew off.\n"));
    EXPECT_EQ(live.textIn(Role::Danger), "**Itflewoff.");
    EXPECT_THAT(live.type(""), Not(HasSubstr("puzzle")));
}

TEST(PondGame, IsSteeredOnTheLiveScreenAndOffersItsPuzzle) {
    Live live(pondGame(false, Mode::Classic));
    EXPECT_THAT(live.type("x"), HasSubstr("A fly buzzes.\nThat letter is no key"));
    EXPECT_THAT(live.type("\x1B[A"), EndsWith("That is the bank.\n"));
    EXPECT_THAT(live.type("D\x1B[Da"), HasSubstr("Hops: 2"));
    EXPECT_THAT(live.type("s"), EndsWith("Splash!\nIt flew off.\nBest possible odds on a random "
                                         "board: 50%. Press p for a puzzle.\n"));
    EXPECT_THAT(live.type("p"), HasSubstr("Clue: row 1"));
}

}  // namespace
}  // namespace gridgames
