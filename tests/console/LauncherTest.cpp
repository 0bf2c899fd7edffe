#include "core/internal/Text.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

// The options at the end of "Play this board again with ..." or "Repeat this run by adding ...".
Arguments optionsIn(const std::string& line) {
    return split(line.substr(line.find("--")), " \n");
}

TEST(Launcher, HelpAndVersionGoToStandardOutput) {
    for (const char* option : {"-h", "--help", "--version"}) {
        const RunResult run = runLava({option});
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out, HasSubstr("escape_lava "));
        EXPECT_EQ(run.err, "");
    }
}

TEST(Launcher, AWrongOptionOrBoardExitsTwoBeforeAnyOutput) {
    const TempFile board("XXXXX\nXX\n");
    const RunResult run = runLava({"--board", board.name()});
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.err,
              "escape_lava: " + board.name() + ", line 2: this row has 2 cells, but needs 5\n");
    EXPECT_THAT(runLava({"--\x1B[2J\n"}).err, StartsWith("escape_lava: unknown option '--?[2J?'"));
}

TEST(Launcher, TheNamedSeedGivesTheSameBoardAgain) {
    const RunResult first = runFlashlight({"--items=25", "--turns=1"}, "w\n");
    EXPECT_THAT(first.err, StartsWith("Play this board again with --seed "));
    EXPECT_THAT(first.err, EndsWith(" --items 25\n"));
    Arguments again = optionsIn(first.err);
    again.emplace_back("--turns=1");
    const RunResult second = runFlashlight(again, "w\n");
    EXPECT_EQ(second.out, first.out);
    EXPECT_EQ(second.err, "");
    EXPECT_THAT(runLava({"--puzzle"}, "q\n").err, EndsWith(" --puzzle\n"));
}

TEST(Launcher, TwoStartsDrawDifferentSeeds) {
    EXPECT_NE(runLava({}, "q\n").err, runLava({}, "q\n").err);
}

TEST(Launcher, SaveWritesAtTheStartAndAfterEachMoveAndUndo) {
    const TempFile file;
    const auto recordAfter = [&file](const std::string& input) {
        runLava({"--seed=7", "--save", file.name()}, input);
        return contentsOf(file.name());
    };
    EXPECT_THAT(recordAfter(""), HasSubstr("moves:\nundos: 0\n"));
    EXPECT_THAT(recordAfter("9 4 8 4\n"), HasSubstr("moves:\n9 4\n8 4\nundos: 0\n"));
    EXPECT_THAT(recordAfter("9 4 8 4\nundo\n"), HasSubstr("moves:\n9 4\nundos: 1\n"));
    EXPECT_THAT(recordAfter("hint\n"), HasSubstr("hints: 1\n"));
}

TEST(Launcher, ASaveThatCannotStartExitsOne) {
    const RunResult run = runLava({"--save", "no/such/folder"}, "q\n");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, StartsWith("escape_lava: cannot save to no/such/folder: "));
}

TEST(Launcher, LoadWritesOnlyWithSave) {
    const TempFile file;
    runLava({"--seed=7", "--save", file.name()}, "9 4\n");
    const std::string saved = contentsOf(file.name());
    const RunResult resumed = runLava({"--load", file.name()}, "8 4\nq\n");
    EXPECT_THAT(resumed.out, HasSubstr("9 L L L L L\n9 Guesses left.\n"));
    EXPECT_EQ(resumed.err, "");
    EXPECT_EQ(contentsOf(file.name()), saved);
    runLava({"--load", file.name(), "--save", file.name()}, "8 4\n");
    EXPECT_THAT(contentsOf(file.name()), HasSubstr("moves:\n9 4\n8 4\n"));
}

TEST(Launcher, ReplayPrintsWhatTheDialoguePrinted) {
    const TempFile file;
    const RunResult played =
        runFlashlight({"--seed=7", "--items=3", "--turns=3", "--save", file.name()}, "w\na\ns\n");
    const RunResult replayed = runFlashlight({"--replay", file.name()}, "unread\n");
    EXPECT_EQ(replayed.out, played.out);
    EXPECT_EQ(replayed.status, 0);
    EXPECT_EQ(replayed.unread, "unread\n");
    EXPECT_THAT(runFlashlight({"--load", file.name()}).out, HasSubstr("You LOST!"));

    const RunResult otherGame = runLava({"--replay", file.name()});
    EXPECT_EQ(otherGame.status, 2);
    EXPECT_EQ(otherGame.out, "");
}

TEST(Simulation, ComesNearTheExactOdds) {
    const auto winsIn = [](const RunResult& run) { return std::stoi(split(run.out, " ").at(1)); };
    const RunResult lava = runLava({"--simulate=100000", "--seed=1"});
    EXPECT_NEAR(winsIn(lava), 68944, 585);  // Four standard deviations.
    EXPECT_THAT(lava.out, HasSubstr("Exact odds: 68.94%\n"));
    EXPECT_EQ(lava.err, "");
    EXPECT_NEAR(winsIn(runFlashlight({"--simulate=5000", "--seed=1", "--items=1", "--turns=50"})),
                1116, 118);
    EXPECT_EQ(winsIn(runLava({"--simulate=2000", "--seed=1", "--puzzle"})), 2000);
    EXPECT_EQ(winsIn(runFlashlight({"--simulate=200", "--seed=1", "--items=5", "--puzzle"})), 200);
}

TEST(Simulation, IsRepeatedByItsSeed) {
    const RunResult first = runLava({"--simulate=1000"});
    Arguments again = optionsIn(first.err);
    again.emplace_back("--simulate=1000");
    EXPECT_EQ(runLava(again).out, first.out);
}

TEST(Simulation, AsksNothing) {
    const RunResult run = runFlashlight({"--simulate=1", "--items=1"}, "5\n");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("needs --turns"));
    EXPECT_EQ(run.unread, "5\n");
}

TEST(Simulation, PlaysABoardFileEveryTimeAndClaimsNoOdds) {
    const TempFile board(lavaBoardText({{8, 0}}));
    const RunResult run = runLava({"--simulate=50", "--board", board.name()});
    EXPECT_THAT(run.out, StartsWith("Won: 50 of 50 "));
    EXPECT_THAT(run.out, HasSubstr("100%)\nMean moves: 2.00\n"));
}

}  // namespace
}  // namespace gridgames
