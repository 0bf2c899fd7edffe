#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "console/control/Saver.h"
#include "support/Helpers.h"
#include "support/PseudoTerminal.h"

namespace gridgames {
namespace {

TEST(PosixFiles, TheSavedGameLoadsAfterAKillAtAnyMoment) {
    for (int round = 0; round < 25; ++round) {
        const TempFile file;
        PseudoTerminal terminal(
            {{FLASHLIGHT_HUNT, "--seed=0", "--items=1", "--turns=50", "--save", file.name()}});
        ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
        terminal.type(repeat("du", 200));
        // Reading while the game saves shows what a kill at that very moment would leave.
        for (int look = 0; look < 20 * round; ++look) {
            ASSERT_THAT(contentsOf(file.name()), EndsWith("end\n"));
        }
        terminal.signal(SIGKILL);
        terminal.waitForExit();
        ASSERT_EQ(runFlashlight({"--replay", file.name()}).status, 0);
    }
}

TEST(PosixFiles, AFullDiskKeepsTheOldRecord) {
    const TempFile file;
    runLava({"--seed=7", "--save", file.name()}, "9 4\n");
    const std::string saved = contentsOf(file.name());

    // With no room for any file to grow, every write fails as on a full disk.
    PseudoTerminal terminal(
        {{"/bin/sh", "-c", R"(ulimit -f 0; exec "$0" --seed 7 --plain)", ESCAPE_LAVA}});
    terminal.type("save " + file.name() + "\rquit\r");
    EXPECT_EQ(terminal.waitForExit(), 0);
    EXPECT_THAT(terminal.output(), HasSubstr("File too large"));
    EXPECT_EQ(contentsOf(file.name()), saved);
}

TEST(PosixFiles, SavingKeepsLinksPermissionsAndDevices) {
    const auto game = lavaGame(SAMPLE_BOARD);
    const TempFile file("Grid Games record\n");
    const TempFile link;
    ASSERT_EQ(chmod(file.name().c_str(), 0640), 0);
    ASSERT_EQ(symlink(file.name().c_str(), link.name().c_str()), 0);
    Saver().save(Match(*game), link.name());
    EXPECT_THAT(contentsOf(file.name()), EndsWith("end\n"));
    struct stat status = {};
    stat(file.name().c_str(), &status);
    EXPECT_EQ(status.st_mode & 0777U, 0640U);

    const TempFile pipe;
    ASSERT_EQ(mkfifo(pipe.name().c_str(), 0600), 0);
    EXPECT_THAT(runLava({"--save", pipe.name()}).err, HasSubstr("is not a saved game"));
}

TEST(PosixFiles, AnEndlessFileIsRefused) {
    EXPECT_THAT(runLava({"--board", "/dev/zero"}).err, HasSubstr("limit of 1 MiB"));
}

TEST(PosixFiles, AClosedPipeExitsOneWithTheCause) {
    PseudoTerminal terminal(
        {{"/bin/sh", "-c", R"(yes help | ("$0"; echo "status $?" >&2) | true)", ESCAPE_LAVA}});
    terminal.waitForExit();
    EXPECT_THAT(terminal.output(), HasSubstr("cannot write the output: Broken pipe\r\n"));
    EXPECT_THAT(terminal.output(), HasSubstr("status 1"));
}

TEST(PosixFiles, ARecordThatCannotBeBackedUpIsNotReplaced) {
    const TempFile file;
    runLava({"--seed=7", "--save", file.name()}, "9 4\n");
    ASSERT_EQ(symlink("nowhere/at/all", (file.name() + ".bak").c_str()), 0);
    const RunResult run = runLava({"--save", file.name()});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("its earlier game could not be kept as "));
    EXPECT_THAT(contentsOf(file.name()), HasSubstr("moves:\n9 4\n"));
}

TEST(PosixFiles, SavesInTheHomeFolderAndShowsAccentsOnATerminal) {
    const TempFile home;
    ASSERT_EQ(mkdir(home.name().c_str(), 0700), 0);
    PseudoTerminal terminal({{ESCAPE_LAVA, "--plain"}, {"HOME=" + home.name()}});
    terminal.type("save ~/José.txt\rquit\r");
    terminal.waitForExit();
    EXPECT_THAT(terminal.output(), HasSubstr("Saved to " + home.name() + "/José.txt\r\n"));
    EXPECT_EQ(unlink((home.name() + "/José.txt").c_str()), 0);
}

TEST(PosixFiles, AFileWhoseNameReallyHasABackslashStillOpens) {
    const TempFile file;
    const std::string odd = file.name() + "\\ .txt";
    runLava({"--seed=7", "--save", file.name()}, "9 4\n");
    ASSERT_EQ(std::rename(file.name().c_str(), odd.c_str()), 0);
    EXPECT_EQ(runLava({"--replay", odd}).status, 0);
}

}  // namespace
}  // namespace gridgames
