// Where, and when, the real programs remember things. POSIX only.
#include <csignal>
#include <list>

#include "console/session/Scorebook.h"
#include "core/internal/Text.h"
#include "core/internal/system/Files.h"
#include "core/internal/system/System.h"
#include "support/Helpers.h"
#include "support/PseudoTerminal.h"

namespace gridgames {
namespace {

Launch lavaIn(const TempState& state, const Arguments& options) {
    Launch launch{{ESCAPE_LAVA}, {"TERM=xterm", "XDG_STATE_HOME=" + state.folder()}};
    launch.command.insert(launch.command.end(), options.begin(), options.end());
    return launch;
}

// One whole run, which the keys must end. Gives all that it wrote.
std::string play(const TempState& state, const Arguments& options, const std::string& keys) {
    PseudoTerminal terminal(lavaIn(state, options));
    terminal.type(keys);
    EXPECT_EQ(terminal.waitForExit(), 0) << keys;
    return terminal.output().substr(terminal.output().rfind("\x1B[?1049l"));
}

TEST(StateFolder, TodaysPuzzleGoesOnWhereItWasLeftWhateverIsPlayedBetween) {
    const TempState state;
    const Day day = today();
    play(state, {"--daily"}, "-1 0\rqq");
    play(state, {"--seed=7"}, "-1 0\rm2-1 0\rqq");
    const std::string byOption = play(state, {"--daily"}, "-1 0\rqq");
    const std::string byMenu = play(state, {}, "m3-1 0\rqq");
    // After midnight, today's puzzle is rightly another one.
    if (today().number == day.number) {
        EXPECT_THAT(byOption, HasSubstr("4 Guesses left."));
        EXPECT_THAT(byMenu, HasSubstr("3 Guesses left."));
        const Result daily = Scorebook(state.file(""), "escape_lava").results().at(0);
        EXPECT_EQ(daily.standing, Standing::Alone);
        EXPECT_EQ(daily.moves, 3);
    }
    EXPECT_THAT(play(state, {}, "m43qq"), HasSubstr("9 Guesses left."))
        << "the classic game is kept too";
}

TEST(StateFolder, OfTwoWindowsTheUnfinishedGameIsKeptAndTheFinishedOneIsNot) {
    const TempState state;
    PseudoTerminal first(lavaIn(state, {"--seed=1"}));
    PseudoTerminal second(lavaIn(state, {"--seed=2"}));
    for (int left = 9; left > 7; --left) {
        for (PseudoTerminal* terminal : {&first, &second}) {
            terminal->type("-1 0\r");
            ASSERT_TRUE(terminal->waitForScreen(std::to_string(left) + " Guesses left."));
        }
    }
    second.type(repeat("-1 0\r", 8) + "q");
    second.waitForExit();
    first.signal(SIGKILL);
    first.waitForExit();
    EXPECT_THAT(play(state, {}, "m4qq"), HasSubstr("8 Guesses left."));
}

TEST(StateFolder, AKeptGameThatDoesNotLoadIsNeverReplaced) {
    const TempState state;
    const std::string file = state.file("escape_lava-continue.txt");
    const std::string damaged =
        replaceAll(contentsOf("records/version-1/escape_lava.txt"), "moves:", "moves:\nnorth");
    makeFolders(state.file(""));
    replaceFile(file, damaged);
    play(state, {}, "-1 0\rqq");
    EXPECT_EQ(contentsOf(file), damaged);
}

TEST(StateFolder, ANewGameThatIsSavedOverALoadedOneKeepsIt) {
    const TempState state;
    makeFolders(state.file(""));
    const std::string file = state.file("g");
    play(state, {"--seed=7", "--save", file}, "-1 0\rqq");
    const std::string loaded = contentsOf(file);
    EXPECT_THAT(play(state, {"--load", file}, "m1-2 0\rf" + file + "\rqq"), HasSubstr("g.bak"));
    EXPECT_EQ(contentsOf(file + ".bak"), loaded);
}

TEST(StateFolder, AHintAfterASaveStillCountsWhenTheSaveIsLoaded) {
    const TempState state;
    const TempFile save;
    play(state, {"--puzzle", "--seed=1"}, "0 0\rf" + save.name() + "\rhqq");
    EXPECT_THAT(play(state, {"--load", save.name()}, "5 0\rq"), HasSubstr("YOU WON!"));
    EXPECT_EQ(Scorebook(state.file(""), "escape_lava").results().at(0).standing, Standing::Helped);
}

TEST(StateFolder, TheClosingLineGivesTheBoardThatWasLeft) {
    for (const std::string entry : {"1", "2", "3"}) {
        const TempState state;
        const std::string parting = play(state, {}, "m" + entry + "-1 0\rqq");
        ASSERT_EQ(countIn(parting, "again with "), 1) << entry;
        Arguments options = split(parting.substr(parting.find("--seed")), " \r\n");
        const TempFile save;
        options.push_back("--save=" + save.name());
        runLava(options, "-1 0\nq\n");
        EXPECT_EQ(contentsOf(save.name()), contentsOf(state.keptFiles().at(0))) << entry;
    }
}

TEST(StateFolder, AGameIsKeptHoweverItIsInterrupted) {
    for (const int signalNumber : {SIGINT, SIGHUP, SIGKILL}) {
        const TempState state;
        PseudoTerminal terminal(lavaIn(state, {"--seed=7"}));
        terminal.type("-1 0\r");
        ASSERT_TRUE(terminal.waitForScreen("9 Guesses left."));
        terminal.signal(signalNumber);
        terminal.waitForExit();
        EXPECT_THAT(contentsOf(state.keptFiles().at(0)), HasSubstr("moves:\n-1 0\n"));
    }
}

TEST(StateFolder, IsUnderTheHomeFolderUnlessAWholePathIsGiven) {
    const TempState home;
    PseudoTerminal terminal(
        {{ESCAPE_LAVA}, {"TERM=xterm", "HOME=" + home.folder(), "XDG_STATE_HOME=relative"}});
    terminal.type("-1 0\rqq");
    terminal.waitForExit();
    const std::string folder = home.folder() + "/.local/state/gridgames";
    const std::string file = folder + '/' + filesIn(folder).at(0);
    EXPECT_THAT(contentsOf(file), StartsWith("Grid Games record"));
    std::remove(file.c_str());
    std::remove(folder.c_str());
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
    for (const Result& result : Scorebook(state.file(""), "escape_lava").results()) {
        finished += result.state == GameState::Lost ? 1 : 0;
    }
    EXPECT_EQ(finished, 16);
}

}  // namespace
}  // namespace gridgames
