// What is remembered from one run to the next. Each Live object here is one run.
#include "console/session/Session.h"

#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "support/Live.h"

namespace gridgames {
namespace {

// Its exit is in row 0.
Start puzzle(int column = 0) {
    return {Source::Setup, {Mode::Puzzle, {}, TextFile("board", lavaBoardText({{0, column}}))}};
}

Start daily(Day day) {
    Start start = puzzle();
    start.seed = static_cast<std::uint32_t>(day.number);
    start.isDaily = true;
    return start;
}

constexpr const char* CONTINUE = "m4";
constexpr const char* SAME_BOARD = "m5";

class Remembering : public ::testing::Test {
protected:
    std::string run(const std::string& keys, const Start& start = puzzle()) {
        return Live(newLavaGame(), start, state_.folder()).type(keys);
    }

    std::vector<Result> results() { return Scorebook(state_.file(""), "escape_lava").results(); }

    std::string counts(Standing standing, const std::string& kind = "puzzle") {
        const Tally tally = tallyOf(results(), kind, standing);
        return std::to_string(tally.won) + " of " + std::to_string(tally.played);
    }

    TempState state_;
    std::string results_ = state_.file("escape_lava-results.txt");
};

TEST_F(Remembering, NothingIsWrittenBeforeTheFirstMove) {
    run("sdm7 ");
    EXPECT_EQ(fileKind(state_.folder()), FileKind::Missing);
}

TEST_F(Remembering, AnUnfinishedGameIsAnOrdinaryRecordAndCanBeContinued) {
    run("1 1\r1 2\r");
    EXPECT_THAT(runLava({"--replay", state_.keptFiles().at(0)}).out, HasSubstr("coordinate:1 2\n"));
    EXPECT_THAT(run(CONTINUE, puzzle(4)), HasSubstr("4 Guesses left."));
    EXPECT_THAT(run(CONTINUE + std::string("0 0\r"), puzzle(4)),
                HasSubstr("You have won 1 of 1 like this."));
    EXPECT_EQ(results().size(), 1U);
    EXPECT_THAT(run("m"), HasSubstr("(no game was left unfinished)"));
}

TEST_F(Remembering, ContinueListsEveryUnfinishedGameAndTheLatestFirst) {
    run("1 1\r", daily({20261224}));
    run("1 2\r0 1\r", puzzle(1));
    run("1 2\r1 3\r", puzzle(2));
    EXPECT_THAT(run("-1 0\r" + std::string(CONTINUE), {}),
                HasSubstr("   >  1  The present game\n"
                          "      2  Puzzle                   after 2 moves\n"
                          "      3  Puzzle: 2026-12-24       after 1 move\n\n"));
    EXPECT_THAT(run(CONTINUE + std::string("2"), {}), HasSubstr("4 Guesses left."));
    EXPECT_THAT(state_.keptFiles(), testing::SizeIs(3));
}

TEST_F(Remembering, ALongListOfGamesTurnsItsPages) {
    for (int game = 0; game < 16; ++game) {
        run(repeat("-1 0\r", game == 0 ? 2 : 1), {});
    }
    EXPECT_THAT(run(CONTINUE), HasSubstr("(more below)"));
    EXPECT_THAT(run(CONTINUE + repeat("s", 20) + "\r"), HasSubstr("8 Guesses left."));
}

TEST_F(Remembering, WhatWasSeenAfterASaveCountsWhenItIsLoaded) {
    const TempFile save;
    int column = 0;
    for (const std::string afterwards : {"h", "1 2\r", "1 2\ru"}) {
        run("1 1\rf" + save.name() + "\r" + afterwards, puzzle(column));
        EXPECT_THAT(
            run("0 " + std::to_string(column++) + "\r", {Source::File, {}, {}, save.name()}),
            HasSubstr("Counted apart"))
            << afterwards;
        removeFile(save.name());
    }
    EXPECT_EQ(counts(Standing::Helped), "3 of 3");
}

TEST_F(Remembering, AGameThatIsFinishedFromItsSaveIsNoLongerOffered) {
    const TempFile save;
    run("1 1\rf" + save.name() + "\r");
    EXPECT_THAT(run("0 0\r", {Source::File, {}, {}, save.name()}),
                HasSubstr("You have won 1 of 1"));
    EXPECT_THAT(state_.keptFiles(), IsEmpty());
}

TEST_F(Remembering, AGameThatAnotherWindowIsPlayingSurvivesBeingContinued) {
    Live first(newLavaGame(), {Source::Setup, {Mode::Classic, {}, puzzle().setup.board}},
               state_.folder());
    first.type("1 1\r");
    Live second(newLavaGame(), puzzle(4), state_.folder());
    second.type(CONTINUE);
    first.type("1 2\r");
    second.type("0 0\r");
    EXPECT_THAT(contentsOf(state_.keptFiles().at(0)), HasSubstr("moves:\n1 1\n1 2\n"));
}

TEST_F(Remembering, TwoWindowsOnOnePuzzlePlayOneGameWithoutHelp) {
    const TempFile save;
    Live first(newLavaGame(), daily(today()), state_.folder(), save.name());
    first.type("1 1\r");
    Live second(newLavaGame(), daily(today()), state_.folder());
    first.type("1 2\r");
    EXPECT_THAT(second.type("\r"), AllOf(HasSubstr("another window"), HasSubstr("4 Guesses")));
    EXPECT_THAT(second.type("1 3\r"), AllOf(Not(HasSubstr("window")), HasSubstr("3 Guesses")));
    EXPECT_THAT(first.type("h"), AllOf(HasSubstr("another window"), HasSubstr("3 Guesses")));
    EXPECT_THAT(contentsOf(save.name()), HasSubstr("moves:\n1 1\n1 2\n1 3\nundos: 0\nhints: 0"));
    EXPECT_THAT(first.type("0 0\r"), EndsWith(": won in 4 moves, 1 under par.\n"));
    EXPECT_EQ(dailyStreak(results(), today()), 1);
    EXPECT_THAT(results(), testing::SizeIs(1));
    EXPECT_THAT(state_.keptFiles(), IsEmpty());
}

TEST_F(Remembering, TwoWindowsThatOpenedBeforeTheFirstMovePlayOneGameToo) {
    Live first(newLavaGame(), puzzle(), state_.folder());
    Live second(newLavaGame(), puzzle(), state_.folder());
    first.type("1 1\r");
    EXPECT_THAT(second.type("1 2\r"), HasSubstr("4 Guesses")) << "a typed guess loses no digit";
    EXPECT_THAT(first.type("m"), AllOf(HasSubstr("Continue"), Not(HasSubstr("2 unfinished"))));
    second.type("0 0\r");
    EXPECT_EQ(counts(Standing::Alone), "1 of 1");
}

TEST_F(Remembering, AWindowSaysSoIfAnotherHasFinishedItsPuzzle) {
    Live first(newLavaGame(), puzzle(), state_.folder());
    Live second(newLavaGame(), puzzle(), state_.folder());
    first.type("0 0\r");
    EXPECT_THAT(second.type("h"), HasSubstr("to play on here is counted apart"));
    EXPECT_THAT(results(), testing::SizeIs(1));
    EXPECT_THAT(run(""), AllOf(HasSubstr("You have played this"), Not(HasSubstr("Continue"))));
}

TEST_F(Remembering, AHintInOneWindowCountsInTheOther) {
    Live first(newLavaGame(), puzzle(), state_.folder());
    Live second(newLavaGame(), puzzle(), state_.folder());
    first.type("h");
    EXPECT_THAT(second.type(" 0 0\r"), HasSubstr("Hints used: 1"));
    EXPECT_EQ(counts(Standing::Helped), "1 of 1");
}

TEST_F(Remembering, AWindowPlaysOnIfTheOtherWindowsGameDoesNotLoad) {
    Live first(newLavaGame(), puzzle(), state_.folder());
    Live second(newLavaGame(), puzzle(), state_.folder());
    first.type("1 1\r");
    const std::string file = state_.keptFiles().at(0);
    const std::string damaged = replaceAll(contentsOf(file), "moves:\n1 1", "moves:\nnorth");
    replaceFile(file, damaged);
    EXPECT_THAT(second.type("0 0\r"), HasSubstr("YOU WON!"));
    EXPECT_EQ(contentsOf(file), damaged);
}

// Release 1.1.0 wrote these. Its two lava files were then damaged, so that it wrote successors.
TEST_F(Remembering, EveryFileOfTheLastReleaseIsStillRead) {
    const std::string written = "results/version-1/state/";
    makeFolders(state_.file(""));
    for (const std::string& name : filesIn(written)) {
        replaceFile(state_.file(name), readBytes(written + name));
    }
    EXPECT_EQ(counts(Standing::Alone), "1 of 1");
    EXPECT_THAT(run(CONTINUE),
                AllOf(HasSubstr("1  A file that does not load"), HasSubstr("2  Puzzle ")));
    EXPECT_THAT(run(CONTINUE + std::string("23 3\r")), HasSubstr("You have won 2 of 2"));
    for (const char* damaged : {"escape_lava-continue.txt", "escape_lava-results.txt"}) {
        EXPECT_EQ(contentsOf(state_.file(damaged)), contentsOf(written + damaged));
    }
    Live hunt(std::make_unique<FlashlightGame>(), dailyStart(FlashlightGame().info(), {20261226}),
              state_.folder());
    EXPECT_THAT(hunt.type("a"), HasSubstr("Turn: 4 of"));
    EXPECT_EQ(hunt.session().result()->standing, Standing::Alone);
    EXPECT_THAT(hunt.session().results(), testing::SizeIs(1));
}

TEST_F(Remembering, HelpAndBoardsPlayedBeforeAreCountedApart) {
    EXPECT_THAT(run("0 0\r"), HasSubstr("You have won 1 of 1 like this. Best: "));
    run(repeat("-1 0\r", 6), puzzle(1));
    EXPECT_THAT(run("h0 2\r", puzzle(2)), HasSubstr("Hints used: 1   Counted apart"));
    run("1 1\ru0 3\r", puzzle(3));
    EXPECT_THAT(run("0 1\r", puzzle(1)), HasSubstr("Played before, so counted apart."));
    run("1 1\r" + std::string(SAME_BOARD) + "0 4\r", puzzle(4));
    EXPECT_EQ(counts(Standing::Alone), "1 of 2");
    EXPECT_EQ(counts(Standing::Helped), "2 of 2");
    EXPECT_EQ(counts(Standing::Again), "2 of 2");
    EXPECT_THAT(
        run("m7"),
        HasSubstr("\npuzzle        2       1     4 under par      won 2 of 2       won 2 of 2\n"));
}

TEST_F(Remembering, ASavedGameCountsOnceAndAClassicGameNever) {
    const TempFile middle;
    const TempFile end;
    run("1 1\rf" + middle.name() + "\r0 0\rf" + end.name() + "\r");
    run("0 0\r", {Source::File, {}, {}, middle.name()});
    run("?x", {Source::File, {}, {}, end.name()});
    run("0 0\r", {Source::Setup, {Mode::Classic, {}, puzzle(0).setup.board}});
    EXPECT_EQ(counts(Standing::Alone), "1 of 1");
    EXPECT_EQ(counts(Standing::Again), "1 of 1");
    EXPECT_EQ(results().size(), 2U);
}

TEST_F(Remembering, AContinuedDailyPuzzleKeepsItsDate) {
    run("1 1\r", daily({20261224}));
    EXPECT_THAT(run(CONTINUE + std::string("0 0\r"), puzzle(4)),
                EndsWith("\nEscape the Lava 2026-12-24: won in 2 moves, 3 under par.\n"));
    EXPECT_EQ(dailyStreak(results(), {20261225}), 1);
}

TEST_F(Remembering, ABoardThatWasBegunSaysSoBeforeItsFirstMove) {
    run("h");
    EXPECT_THAT(run(""), HasSubstr("You have played this board"));
    EXPECT_THAT(run("", puzzle(1)), Not(HasSubstr("You have played this board")));
    EXPECT_THAT(run("0 0\r"), HasSubstr("Played before"))
        << "a hint is not forgotten by starting again";
}

TEST_F(Remembering, TheMenuSaysHowTodaysPuzzleStands) {
    EXPECT_THAT(run("1 1\rm", daily(today())), HasSubstr(", started\n"));
    EXPECT_THAT(run("0 0\rm", daily(today())), HasSubstr(", won; streak 1\n"));
}

TEST_F(Remembering, ASecondTryAlsoCountsTheFirstApartAndSaysSoBeforehand) {
    EXPECT_THAT(run("1 1\r" + std::string(SAME_BOARD), daily(today())),
                HasSubstr("After a move here"));
    run(SAME_BOARD + std::string("1 2\r"), daily(today()));
    EXPECT_THAT(run(CONTINUE + std::string("20 0\rm"), {}), HasSubstr(", won\n"));
    EXPECT_EQ(counts(Standing::Again, DAILY_KIND), "1 of 1");
}

TEST_F(Remembering, TwoRunsAtOnceLoseNoResult) {
    Live first(newLavaGame(), puzzle(0), state_.folder());
    Live second(newLavaGame(), puzzle(1), state_.folder());
    first.type("1 1\r");
    second.type("1 2\r");
    first.type("0 0\r");
    EXPECT_THAT(contentsOf(state_.keptFiles().at(0)), HasSubstr("moves:\n1 2\n"))
        << "the second is still unfinished";
    second.type("0 1\r");
    EXPECT_EQ(counts(Standing::Alone), "2 of 2");
}

TEST_F(Remembering, DamagedResultsAreKeptAsABackupAndNamedAndPlayGoesOn) {
    run("1 1\r", puzzle(4));
    replaceFile(results_, "\x01rubbish");
    EXPECT_THAT(run(""), HasSubstr("Note: ")) << "before a move is made";
    EXPECT_THAT(run("m7"), HasSubstr("Note: ")) << "under the empty table";
    Live live(newLavaGame(), puzzle(), state_.folder());
    EXPECT_THAT(live.type("1 1\r"), HasSubstr(".bak"));
    EXPECT_THAT(live.type("0 0\r"),
                AllOf(HasSubstr("You have won 1 of 1"), Not(HasSubstr("Note"))));
    EXPECT_THAT(live.session().notes(), HasSubstr(results_ + ": this is not a file of results"));
    EXPECT_EQ(contentsOf(results_ + ".bak"), "\x01rubbish");
}

TEST_F(Remembering, AKeptGameThatDoesNotLoadSaysWhyAndIsLeftAlone) {
    run("1 1\r", daily(today()));
    const std::string file = state_.keptFiles().at(0);
    const std::string whole = contentsOf(file);
    const std::string newer = replaceAll(whole, "format: 1", "format: 2");
    const std::string illegal = replaceAll(whole, "moves:\n1 1", "moves:\nnorth");
    for (const std::string& damaged : {newer, illegal}) {
        replaceFile(file, damaged);
        Live live(newLavaGame(), puzzle(4), state_.folder());
        EXPECT_THAT(live.type(CONTINUE), HasSubstr(damaged == newer ? "newer" : "illegal"));
        EXPECT_THAT(live.type("m1 1\r0 4\r"), HasSubstr("YOU WON!"))
            << "the board on the screen is still there";
        EXPECT_THAT(run("", daily(today())), AllOf(HasSubstr("Note: "), HasSubstr("6 Guesses")));
        EXPECT_EQ(contentsOf(file), damaged);
    }
}

TEST_F(Remembering, AFolderThatCannotBeWrittenIsNamedOnce) {
    replaceFile(state_.folder(), "a file in the way");
    Live live(newLavaGame(), puzzle(), state_.folder());
    EXPECT_THAT(live.type("1 1\r"), HasSubstr("Note: cannot keep this game"));
    EXPECT_THAT(live.type("1 2\r"), Not(HasSubstr("Note")));
    EXPECT_THAT(live.type("0 0\r"), HasSubstr("YOU WON!"));
    EXPECT_EQ(countIn(live.session().notes(), "cannot keep your results"), 1);
}

TEST(Daily, IsThePuzzleWhoseSeedIsTheDateAndEndsWithALineToShare) {
    const std::string input = repeat("ad", 60) + '\n';
    const Day before = today();
    const RunResult daily = runFlashlight({"--daily"}, input);
    // Midnight may pass in between.
    const Day day = countIn(daily.out, describeDay(before)) == 1 ? before : today();
    const RunResult seeded =
        runFlashlight({"--puzzle", "--items=5", "--seed", std::to_string(day.number)}, input);
    ASSERT_THAT(daily.out, StartsWith(seeded.out));
    EXPECT_THAT(daily.out.substr(seeded.out.size()),
                AllOf(StartsWith("Flashlight Hunt " + describeDay(day) + ": lost after "),
                      EndsWith(" moves.\n")));
    EXPECT_EQ(daily.err, "");
    EXPECT_THAT(runLava({"--daily", "--puzzle"}, "q\n").out, EndsWith("Goodbye.\n"));
}

TEST(Daily, RefusesOptionsThatWouldChangeItsBoard) {
    for (const char* option :
         {"--seed=1", "--items=5", "--turns=5", "--board=b", "--load=g", "--replay=g"}) {
        EXPECT_THAT(runFlashlight({"--daily", option}).err,
                    HasSubstr("--daily cannot be used with"))
            << option;
    }
}

}  // namespace
}  // namespace gridgames
