#include <sstream>

#include "console/Launcher.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Dialogue, HelpAndQuitWorkAtEveryPrompt) {
    const RunResult hunt = runFlashlight({"--seed=1"}, "?\n3\nHELP\n20\nhelp\n Q \n");
    EXPECT_EQ(countIn(hunt.out, "quit or q"), 3);
    EXPECT_THAT(hunt.out, EndsWith("Goodbye.\n"));
    const RunResult lava = runLava({"--seed=1"}, "5\nhelp\nquit\n");
    EXPECT_THAT(lava.out, EndsWith("Now the y coordinate:quit\nGoodbye.\n"));
    EXPECT_EQ(lava.status, 0);
    const RunResult early = runFlashlight({}, "q\n");
    EXPECT_EQ(early.status, 0);
    EXPECT_EQ(early.err, "") << "there was no board to name";
}

TEST(Dialogue, OpensWithTheBannerAndKeepsTheBoardHidden) {
    const TempFile board(SAMPLE_BOARD);
    const RunResult run = runLava({"--board", board.name()}, "q\n");
    EXPECT_THAT(run.out, StartsWith(newLavaGame()->info().banner));
    EXPECT_EQ(countIn(run.out, " X X X X X\n"), 10);
    EXPECT_EQ(countIn(run.out, "  0 1 2 3 4\n"), 1);
}

TEST(Dialogue, EchoesPipedLinesAsPlainAscii) {
    const RunResult run = runLava({"--seed=1"}, std::string("é\x1B\t\x7F\0.\r\n", 9));
    EXPECT_THAT(run.out, HasSubstr("coordinate:???\t??.\nSorry, "));
}

TEST(Dialogue, ReadsNothingAfterTheEnd) {
    const TempFile board(SAMPLE_BOARD);
    const RunResult run = runLava({"--board", board.name()}, "0 1 9 9\nleft over\n");
    EXPECT_THAT(run.out, Not(HasSubstr("outside")));
    EXPECT_EQ(run.unread, "left over\n");
    EXPECT_EQ(run.err, "");
}

TEST(Dialogue, RefusesAnEndlessLineWithoutReadingOn) {
    const RunResult run = runLava({"--seed=1"}, repeat("x", 5000));
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.err, "escape_lava: a typed line is longer than the limit of 4096 bytes\n");
    EXPECT_EQ(run.unread.size(), 5000U - 4097);
}

TEST(Dialogue, CountsUndosAndHintsOnlyInAFinishedGame) {
    const TempFile board(SAMPLE_BOARD);
    const Arguments arguments = {"--board", board.name()};
    EXPECT_THAT(runLava(arguments, "undo\n9 4\nUNDO\nhint\nhint\n0 1\n").out,
                EndsWith("9 X X X X X\nUndos used: 1\nHints used: 2\n"));
    EXPECT_THAT(runLava(arguments, "undo\n0 1\n").out, Not(HasSubstr("used")));
    EXPECT_THAT(runLava(arguments, "9 4\nundo\nq\n").out, Not(HasSubstr("used")));
}

TEST(Dialogue, AHintInMidGuessCanBeTypedAsItStands) {
    const TempFile board(lavaBoardText({{9, 0}}));
    const RunResult run = runLava({"--board", board.name()}, "3\nhint\n9 0\n");
    EXPECT_THAT(run.out, HasSubstr("Hint: 9 0 ("));
    EXPECT_THAT(run.out, HasSubstr("YOU WON!"));
}

TEST(Dialogue, SavesUnderTheNameAsTyped) {
    const TempFile file;  // Its name has capitals and spaces.
    const RunResult run = runLava({"--seed=7"}, "9 4\n Save  " + file.name() + " \nsave\nq\n");
    EXPECT_THAT(contentsOf(file.name()), HasSubstr("moves:\n9 4\nundos: 0\n"));
    EXPECT_THAT(run.out, HasSubstr("Sorry, save needs a file name"));
}

TEST(Dialogue, PlayGoesOnAfterAFailedSave) {
    const TempFile board(SAMPLE_BOARD);
    const RunResult run = runLava({"--board", board.name()}, "save no/such/folder\n0 1\n");
    EXPECT_THAT(run.out, HasSubstr("Sorry, cannot save to no/such/folder: "));
    EXPECT_THAT(run.out, HasSubstr("YOU WON!"));
    EXPECT_EQ(run.status, 0);
}

TEST(Dialogue, StopsWhenTheOutputFails) {
    std::istringstream in("9 4\n");
    std::ostream broken(nullptr);
    std::ostringstream err;
    EXPECT_EQ(launch(*newLavaGame(), {}, {in, broken, err}), 1);
    EXPECT_THAT(err.str(), StartsWith("escape_lava: cannot write the output: "));
    EXPECT_EQ(in.tellg(), 0);
}

TEST(Dialogue, NamesUtf16AsTheReasonThatNothingWasUnderstood) {
    for (const std::string& input :
         {asUtf16("9 4\r\n", true), asUtf16("9 4\n", false), asUtf16("9\n4\n", true).substr(2)}) {
        const RunResult run = runLava({"--seed=7"}, input);
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, EndsWith("the game did: it is UTF-16 text. Save it as UTF-8\n"));
    }
    EXPECT_THAT(runLava({"--seed=7"}, "9 4\n\xFF\xFE\n").err, EndsWith("the game did\n"));
}

}  // namespace
}  // namespace gridgames
