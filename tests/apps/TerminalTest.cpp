#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <iostream>

#include "support/Helpers.h"
#include "support/PseudoTerminal.h"

namespace gridgames {
namespace {

// No move of these tests finds the one item, which is at row 11, column 8.
Launch hunt() {
    return {{FLASHLIGHT_HUNT, "--seed=0", "--items=1", "--turns=50"}};
}

bool exitedWith(int status, int code) {
    return WIFEXITED(status) && WEXITSTATUS(status) == code;
}

TEST(Terminal, AsksTheQuestionsThenPlaysSingleKeysAndLeavesTheResult) {
    PseudoTerminal terminal({{FLASHLIGHT_HUNT, "--seed=0"}});
    terminal.type("1\r5\r");
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0 of 5"));
    EXPECT_FALSE(terminal.isRestored());
    terminal.type("S\x1B[B\x1BOBsd");
    ASSERT_TRUE(terminal.waitForScreen("You WON!"));
    terminal.type("q");
    EXPECT_TRUE(exitedWith(terminal.waitForExit(), 0));
    EXPECT_TRUE(terminal.isRestored());
    EXPECT_THAT(terminal.output(), EndsWith("# #\r\nFlashlight: row 11, column 8 | Found: 1 of 1 | "
                                            "Turn: 5 of 5\r\nYou found every X. You WON!\r\n"));
}

TEST(Terminal, NamesEveryDrawnSeedAfterwards) {
    PseudoTerminal terminal({{ESCAPE_LAVA}});
    ASSERT_TRUE(terminal.waitForScreen("10 Guesses left."));
    terminal.type(repeat("-1 0\r", 10) + "pqq");
    EXPECT_TRUE(exitedWith(terminal.waitForExit(), 0));
    const std::string afterwards = terminal.output().substr(terminal.output().rfind('\x1B'));
    EXPECT_EQ(countIn(afterwards, "Play this board again with --seed "), 2);
    EXPECT_THAT(afterwards, EndsWith(" --puzzle\r\n"));
}

TEST(Terminal, OtherSequencesRedrawNothingAndALoneEscapeDoesNotBlock) {
    const auto outputAfter = [](const std::string& keys) {
        PseudoTerminal terminal(hunt());
        EXPECT_TRUE(terminal.waitForScreen("Turn: 0"));
        terminal.type(keys + "wqq");
        terminal.waitForExit();
        return terminal.output();
    };
    EXPECT_EQ(outputAfter("\x1B[1;5D\x1BOS\x1B[15~\x1B[<64;9;9M"), outputAfter(""));

    PseudoTerminal terminal(hunt());
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    terminal.type("f\x1B");
    EXPECT_TRUE(terminal.waitForScreen("Not saved."));
}

TEST(Terminal, PlaysAllKeysThatArriveTogetherInOrder) {
    PseudoTerminal terminal(hunt());
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    terminal.type(repeat("du", 300) + repeat("w", 20) + "aas");
    EXPECT_TRUE(terminal.waitForScreen("row 1, column 5 | Found: 0 of 1 | Turn: 10 of 50"));
}

// `start` is typed first. Each of the 28 steps after it is one turn.
std::size_t medianBytesForAStep(const Launch& launch, const std::string& start) {
    PseudoTerminal terminal(launch);
    std::vector<std::size_t> sizes;
    terminal.type(start);
    EXPECT_TRUE(terminal.waitForScreen("Turn: 0"));
    for (const char key : repeat("wa", 5) + repeat("d", 9) + repeat("s", 4) + repeat("a", 5)) {
        const std::size_t before = terminal.output().size();
        terminal.type({key});
        EXPECT_TRUE(terminal.waitForScreen("Turn: " + std::to_string(sizes.size() + 1) + " of "));
        sizes.push_back(terminal.output().size() - before);
    }
    EXPECT_EQ(countIn(terminal.output(), "\x1B[2J"), 1) << "clearing the screen would flicker";
    std::sort(sizes.begin(), sizes.end());
    std::cout << "Median bytes a key: " << sizes[sizes.size() / 2] << '\n';
    return sizes[sizes.size() / 2];
}

TEST(Terminal, WritesFewBytesForEachKey) {
    const Launch puzzle = {{FLASHLIGHT_HUNT, "--seed=0", "--items=5", "--puzzle"}};
    EXPECT_LE(medianBytesForAStep(hunt(), ""), 500U);
    EXPECT_LE(medianBytesForAStep(puzzle, ""), 500U);
    EXPECT_LE(medianBytesForAStep(puzzle, "n"), 500U);
}

TEST(Terminal, IsRestoredAfterCtrlCAndSignals) {
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP}) {
        PseudoTerminal terminal(hunt());
        ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
        if (signalNumber == SIGINT) {
            terminal.type("\x03");
        } else {
            terminal.signal(signalNumber);
        }
        const int status = terminal.waitForExit();
        EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == signalNumber) << status;
        EXPECT_TRUE(terminal.isRestored()) << signalNumber;
    }
}

TEST(Terminal, IsRestoredWhileStoppedAndRedrawnAfterwards) {
    PseudoTerminal terminal(hunt());
    for (const char* turn : {"Turn: 0", "Turn: 1"}) {
        ASSERT_TRUE(terminal.waitForScreen(turn));
        terminal.signal(SIGTSTP);
        const int status = terminal.waitForExit();
        ASSERT_TRUE(WIFSTOPPED(status));
        EXPECT_TRUE(terminal.isRestored());
        terminal.signal(SIGCONT);
        ASSERT_TRUE(terminal.waitForScreen(turn));
        terminal.type("w");
    }
}

TEST(Terminal, AResizeRedrawsAndLosesNothing) {
    PseudoTerminal terminal(hunt());
    terminal.type("w");
    ASSERT_TRUE(terminal.waitForScreen("Turn: 1"));
    terminal.resize({1, 1});
    ASSERT_TRUE(terminal.waitForOutput("\x1B[1;1HT"));
    terminal.resize({10, 60});
    ASSERT_TRUE(terminal.waitForScreen("Enlarge the window"));
    terminal.resize({40, 120});
    EXPECT_TRUE(terminal.waitForScreen("row 6, column 7 | Found: 0 of 1 | Turn: 1 of 50"));
}

TEST(Terminal, ATerminalThatGoesAwayEndsTheProgram) {
    PseudoTerminal terminal(hunt());
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    terminal.hangUp();  // This shell passes no SIGHUP on.
    EXPECT_TRUE(exitedWith(terminal.waitForExit(), 1));
}

TEST(Terminal, UsesTheDialogueWhenAskedOrDumbOrSmall) {
    Launch plain = hunt();
    plain.command.emplace_back("--plain");
    Launch dumb = hunt();
    dumb.environment = {"TERM=dumb"};
    Launch small = hunt();
    small.size = {24, 79};
    Launch runPane = hunt();  // As in CLion and Xcode.
    runPane.environment = {};
    runPane.size = {0, 0};
    for (const Launch& launch : {plain, dumb, small, runPane}) {
        PseudoTerminal terminal(launch);
        ASSERT_TRUE(terminal.waitForOutput("d right): "));
        terminal.type("quit\r");
        EXPECT_TRUE(exitedWith(terminal.waitForExit(), 0));
        EXPECT_EQ(countIn(terminal.output(), "\x1B"), 0);
        EXPECT_EQ(countIn(terminal.output(), "quit"), 1) << "only the terminal echoes";
        EXPECT_EQ(countIn(terminal.output(), "too small"), launch.size.columns == 79 ? 1 : 0);
    }
}

TEST(Terminal, HonoursNoColor) {
    for (const std::string value : {"", "1"}) {
        Launch launch = hunt();
        launch.environment.push_back("NO_COLOR=" + value);
        PseudoTerminal terminal(launch);
        ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
        EXPECT_EQ(countIn(terminal.output(), ";103m") > 0, value.empty());
    }
}

TEST(Terminal, ALongSimulationShowsProgress) {
    PseudoTerminal terminal({{ESCAPE_LAVA, "--simulate=1000000000"}});
    EXPECT_TRUE(terminal.waitForOutput(".....] "));
}

TEST(Terminal, OneThatLacksOnlyATypeOrOnlyASizeIsStillLive) {
    Launch noType = hunt();
    noType.environment = {};
    Launch noSize = hunt();
    noSize.size = {0, 0};
    for (const Launch& launch : {noType, noSize}) {
        EXPECT_TRUE(PseudoTerminal(launch).waitForScreen("Turn: 0"));
    }
}

TEST(Terminal, AsksForMarkedPastesAndTheMouseAndGivesThemBack) {
    PseudoTerminal terminal(hunt());
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    terminal.type("qq");
    terminal.waitForExit();
    for (const std::string mode : {"2004", "1000", "1006"}) {
        EXPECT_EQ(countIn(terminal.output(), "\x1B[?" + mode + "h"), 1);
        EXPECT_EQ(countIn(terminal.output(), "\x1B[?" + mode + "l"), 1);
    }
}

TEST(Terminal, CtrlLDrawsEverythingAgain) {
    PseudoTerminal terminal(hunt());
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    terminal.type("\fw");
    ASSERT_TRUE(terminal.waitForScreen("Turn: 1"));
    EXPECT_EQ(countIn(terminal.output(), "Flashlight Hunt"), 2);
}

TEST(Terminal, AGameThatStartsByItselfStillNamesItsGoalAndTheMenu) {
    PseudoTerminal terminal({{ESCAPE_LAVA}});
    ASSERT_TRUE(terminal.waitForScreen("10 Guesses left."));
    EXPECT_THAT(terminal.screen(),
                AllOf(HasSubstr("Escape the Lava: find an exit"), HasSubstr("m  menu")));
}

}  // namespace
}  // namespace gridgames
