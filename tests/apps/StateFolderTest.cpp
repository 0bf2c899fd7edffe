// Where, and when, the real programs remember things. POSIX only.
#include <csignal>
#include <list>

#include "console/platform/System.h"
#include "console/session/Scorebook.h"
#include "support/Helpers.h"
#include "support/PseudoTerminal.h"

namespace gridgames {
namespace {

Launch lavaIn(const TempState& state, const Arguments& options) {
    Launch launch{{ESCAPE_LAVA}, {"TERM=xterm", "XDG_STATE_HOME=" + state.folder()}};
    launch.command.insert(launch.command.end(), options.begin(), options.end());
    return launch;
}

TEST(StateFolder, AGameIsKeptHoweverItIsInterrupted) {
    for (const int signalNumber : {SIGINT, SIGHUP, SIGKILL}) {
        const TempState state;
        PseudoTerminal terminal(lavaIn(state, {"--seed=7"}));
        terminal.type("-1 0\r");
        ASSERT_TRUE(terminal.waitForScreen("9 Guesses left."));
        terminal.signal(signalNumber);
        terminal.waitForExit();
        EXPECT_THAT(contentsOf(state.file("escape_lava-continue.txt")),
                    HasSubstr("moves:\n-1 0\n"));
    }
}

TEST(StateFolder, IsUnderTheHomeFolderUnlessAWholePathIsGiven) {
    const TempState home;
    PseudoTerminal terminal(
        {{ESCAPE_LAVA}, {"TERM=xterm", "HOME=" + home.folder(), "XDG_STATE_HOME=relative"}});
    terminal.type("-1 0\rqq");
    terminal.waitForExit();
    const std::string folder = home.folder() + "/.local/state/gridgames";
    EXPECT_THAT(contentsOf(folder + "/escape_lava-continue.txt"), StartsWith("Grid Games record"));
    for (const char* made : {"/escape_lava-continue.txt", "/escape_lava-continue.lock", ""}) {
        std::remove((folder + made).c_str());
    }
    std::remove((home.folder() + "/.local/state").c_str());
    std::remove((home.folder() + "/.local").c_str());
}

TEST(StateFolder, OnlyTheLiveScreenWritesThere) {
    const TempState state;
    for (const Arguments& options : {Arguments{"--daily", "--plain"},
                                     {"--daily", "--simulate=9"},
                                     {"--replay=records/version-1/escape_lava-puzzle.txt"}}) {
        PseudoTerminal terminal(lavaIn(state, options));
        terminal.type(repeat("-1 0\r", 6));
        EXPECT_EQ(terminal.waitForExit(), 0) << options.back();
        EXPECT_EQ(fileKind(state.folder()), FileKind::Missing) << options.back();
    }
}

TEST(StateFolder, ManyGamesAtOnceLoseNoResult) {
    const TempState state;
    std::list<PseudoTerminal> terminals;
    for (int seed = 0; seed < 8; ++seed) {
        terminals.emplace_back(lavaIn(state, {"--puzzle", "--seed=" + std::to_string(seed)}));
        ASSERT_TRUE(terminals.back().waitForScreen("6 Guesses left."));
    }
    for (const PseudoTerminal& terminal : terminals) {
        terminal.type(repeat("-1 0 ", 6) + "\rr" + repeat("-1 0 ", 6) + "\rqq");
    }
    for (PseudoTerminal& terminal : terminals) {
        EXPECT_EQ(terminal.waitForExit(), 0);
    }
    int finished = 0;
    for (const Result& result : Scorebook(state.folder(), "escape_lava").results()) {
        finished += result.state == GameState::Lost ? 1 : 0;
    }
    EXPECT_EQ(finished, 16);
}

}  // namespace
}  // namespace gridgames
