#include "console/menu/Lobby.h"

#include "compatibility/PondGame.h"
#include "core/internal/system/System.h"
#include "support/Live.h"

namespace gridgames {
namespace {

std::unique_ptr<Live> newHunt(const std::optional<std::string>& saveFile = {}) {
    return std::make_unique<Live>(std::make_unique<FlashlightGame>(), Start{Source::Setup, {}, 0},
                                  "", saveFile);
}

TEST(Lobby, TheFirstScreenNamesTheGameAndAsksTheQuestions) {
    const auto live = newHunt();
    EXPECT_THAT(live->type(""),
                AllOf(StartsWith("Flashlight Hunt: find every X"), Not(HasSubstr("odds")),
                      HasSubstr("Press m for the menu"), EndsWith("hidden (1-25)? _\n")));
    EXPECT_THAT(live->type("26\r"), EndsWith("Sorry, type a whole number from 1 to 25.\nHow many "
                                             "items should be hidden (1-25)? _\n"));
    EXPECT_THAT(live->type("\rhelp\r +2\x7F"
                           "1\r5"),
                EndsWith("(1-25)? 1\nHow many turns do you get (1-50)? 5_\n"));
    EXPECT_THAT(live->type("\rssssd"), HasSubstr("You WON!"))
        << "seed 0 is the board that it always was";
}

TEST(Lobby, QuitWorksAtAQuestion) {
    for (const char* keys : {"quit\r", "Q\r", "qq", "3\rq\r", "mq"}) {
        const auto live = newHunt();
        live->type(keys);
        EXPECT_TRUE(live->play().hasLeft()) << keys;
        EXPECT_EQ(live->play().partingText(), "Goodbye.\n");
    }
}

TEST(Lobby, ShowsTheMenu) {
    const auto live = newHunt();
    EXPECT_EQ(replaceAll(live->type("ms"), describeDay(today()), "YYYY-MM-DD"),
              R"(Flashlight Hunt: find every X before your turns run out.

      1  As assigned              the classic game
   >  2  Puzzle: 1 item           with clues, so that thinking wins
      3  Puzzle: 5 items
      4  Puzzle: 12 items
      5  Puzzle: your own number
      6  Today's puzzle           YYYY-MM-DD, the same for everyone
      7  Continue                 (no game was left unfinished)
      8  This board again         (there is no board yet)
      9  Open a saved game
      0  Your results

Press a number, or use the arrows and Enter, or click. Esc goes back; q quits.
To select text with the mouse, hold Shift.
)");
    EXPECT_THAT(live->type("78\x1B"), EndsWith("hidden (1-25)? _\n"));
}

TEST(Lobby, EachEntryStartsWhatItSays) {
    const auto live = newHunt();
    EXPECT_THAT(live->type("ms\r"), AllOf(HasSubstr("Found: 0 of 1 "), HasSubstr("Nearest X")));
    EXPECT_THAT(live->type("m" + click(4, 20)), HasSubstr("Found: 0 of 5 "));
    EXPECT_THAT(live->type("m4"), HasSubstr("Found: 0 of 12 "));
    EXPECT_THAT(live->type("m57\r"), AllOf(HasSubstr("Found: 0 of 7 "), HasSubstr("Nearest X")));
    EXPECT_THAT(live->type("m13\r20\r"), HasSubstr("Found: 0 of 3 | Turn: 0 of 20\n"));
    const std::string daily = live->type("m6");
    EXPECT_THAT(daily, HasSubstr("Found: 0 of 5 "));
    EXPECT_THAT(live->type("ddm7"), HasSubstr("Turn: 2 of"));
    EXPECT_EQ(live->type("m8"), daily);
    EXPECT_THAT(live->type("m0"), HasSubstr("You have not finished a puzzle yet."));
}

TEST(Lobby, TheMenuOpensAtAnyTimeAndCostsNothing) {
    Live live(flashlightGame({{0, 0}}, 20));
    const std::string before = live.type("dd");
    for (const std::string keys : {"m", "?m", "qm", "m15\rm", "m5\x1B", "m9nothing\r\x1B", "m0x"}) {
        EXPECT_THAT(live.type(keys), HasSubstr("Esc goes back")) << keys;
        EXPECT_EQ(live.type("\x1B"), before) << keys;
    }
    EXPECT_THAT(live.type("mq"), HasSubstr("Press q again"));
    EXPECT_THAT(live.type("xfm"), EndsWith("(Esc cancels): m_\n"));
}

TEST(Lobby, OpensASavedGameOrSaysWhyNotAndLosesNothing) {
    const TempFile record;
    runLava({"--seed=7", "--save", record.name()}, "9 4\nq\n");
    const TempFile damaged(replaceAll(contentsOf(record.name()), "9 4\n", "9 4\nnorth\n"));
    Live live(lavaGame(SAMPLE_BOARD));
    const std::string before = live.type("0 2\r1 2\r");
    EXPECT_THAT(live.type("m6" + damaged.name() + "\r"), HasSubstr("illegal"));
    live.type("\x1B");
    EXPECT_EQ(live.type("\x1B"), before);
    EXPECT_THAT(live.type("m6\"" + record.name() + "\"\r"), HasSubstr("9 Guesses left."));
}

TEST(Lobby, OpenListsTheSavedGamesOfThisGameInTheCurrentFolder) {
    const std::string name = "año " + std::to_string(processNumber());
    runLava({"--seed=7", "--save", name}, "9 4\nq\n");
    const std::string inLava = Live(lavaGame(SAMPLE_BOARD)).type("m6\r");
    const std::string inHunt = Live(flashlightGame({{0, 0}}, 9)).type("m9");
    const std::string byArrow = Live(lavaGame(SAMPLE_BOARD)).type("m6\x1B[B\r");
    const std::string byClick = Live(lavaGame(SAMPLE_BOARD)).type("m6" + click(2, 9) + "\r");
    removeFile(name);
    EXPECT_THAT(inLava, AllOf(HasSubstr("\n      " + name + "\n\n"), EndsWith("cancels): _\n")));
    EXPECT_THAT(inHunt, HasSubstr("This folder has no saved game."));
    EXPECT_THAT(byArrow, HasSubstr("9 Guesses left."));
    EXPECT_EQ(byClick, byArrow);
}

TEST(Lobby, AfterAnyClassicGamePStartsAnEasyPuzzle) {
    for (const char* keys : {"dd", "aa"}) {
        Live live(flashlightGame({{7, 8}, {7, 9}}, 2));
        EXPECT_THAT(live.type(keys), HasSubstr("p  play a puzzle"));
        EXPECT_THAT(live.type("p"), AllOf(HasSubstr("Found: 0 of 1 "), HasSubstr("Nearest X")));
    }
}

TEST(Lobby, TheFileOfSaveFollowsTheFirstMatchWhereverItCameFrom) {
    const TempFile record;
    newHunt(record.name())->type("m4dm2");
    EXPECT_THAT(contentsOf(record.name()), AllOf(HasSubstr("items: 12"), HasSubstr("moves:\nd\n")));
}

TEST(Lobby, NotesStayOnForTheNextPuzzle) {
    EXPECT_THAT(newHunt()->type("m2nm3"), HasSubstr("ruled out"));
}

TEST(Lobby, SomebodyElsesGameGetsTheMenuAndTheResults) {
    const TempState state;
    Live live(std::make_unique<pond::PondGame>(true), {}, state.folder());
    EXPECT_THAT(live.type("m3h\r"),
                HasSubstr("Pond " + describeDay(today()) + ": won in 1 move, with help."));
    EXPECT_THAT(live.type("m7"),
                HasSubstr("daily         0       0     -                won 1 of 1"));
}

TEST(Lobby, AClickSelectsATileAndASecondGuessesIt) {
    Live live(lavaGame(SAMPLE_BOARD));
    EXPECT_THAT(live.type(click(9, 8)), AllOf(HasSubstr("2 X X X[X]X"), HasSubstr("10 Guesses")));
    EXPECT_THAT(live.type(click(6, 8) + click(9, 0) + click(9, 12) + click(17, 8)),
                HasSubstr("2 X X X[X]X"));
    EXPECT_THAT(live.type(click(9, 9)), HasSubstr("9 Guesses"));
    EXPECT_THAT(live.type(click(9, 8)), HasSubstr("9 Guesses")) << "a third click only chooses";
    EXPECT_THAT(live.type("s5" + click(10, 8)),
                AllOf(HasSubstr("9 Guesses"), EndsWith("coordinate:_\n")));

    Live puzzle(lavaGame(lavaBoardText({{5, 4}}), Mode::Puzzle));
    EXPECT_THAT(puzzle.type(click(8, 15) + click(8, 16)), HasSubstr("YOU WON!"));
    EXPECT_THAT(Live(flashlightGame({{0, 0}}, 9)).type(click(9, 18) + click(9, 18)),
                HasSubstr("Turn: 0"));
}

TEST(Lobby, ADoubledEnterOrClickInTheMenuCostsNoGuess) {
    EXPECT_THAT(Live(lavaGame(SAMPLE_BOARD)).type("m\r\r"), HasSubstr("10 Guesses"));
    EXPECT_THAT(Live(lavaGame(SAMPLE_BOARD)).type("m2\r\r"), HasSubstr("6 Guesses"));
    for (int column = 0; column < 12; ++column) {
        Live live(lavaGame(SAMPLE_BOARD));
        live.type("m" +
                  repeat(click(3, column), 2));  // A puzzle's first row takes this entry's place.
        EXPECT_THAT(live.controller().match().moves(), IsEmpty()) << column;
    }
}

}  // namespace
}  // namespace gridgames
