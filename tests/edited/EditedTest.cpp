// A student's edit to an ADT must show on the live screen, which is what F9 starts.
// CMakeLists.txt in this folder makes the edits.

#include "support/Helpers.h"
#include "support/PseudoTerminal.h"

namespace gridgames {
namespace {

Launch editedHunt(Size window) {
    Launch launch{{EDITED_HUNT, "--seed=0", "--items=1", "--turns=50"}};
    launch.size = window;
    return launch;
}

TEST(Edited, ANewKeyMovesTheLightAndIsSavedAsTheUsualOne) {
    const TempFile record;
    Launch launch = editedHunt({29, 80});
    launch.command.push_back("--save=" + record.name());
    PseudoTerminal terminal(launch);
    ASSERT_TRUE(terminal.waitForScreen("row 10, column 10"));
    terminal.type("iI\x1B[A");
    EXPECT_TRUE(terminal.waitForScreen("row 7, column 10"));
    EXPECT_THAT(contentsOf(record.name()), HasSubstr("moves:\nw\nw\nw\n"));
}

TEST(Edited, ALargerGridMovesTheLegendAndTheStatus) {
    PseudoTerminal terminal(editedHunt({29, 80}));
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    EXPECT_THAT(terminal.screen(),
                HasSubstr("# " + repeat("% ", 20) + "#  arrows, w a s d  take a step"));
    EXPECT_EQ(countIn(terminal.screen(), "%"), 20 * 20 - 9);
    EXPECT_EQ(countIn(terminal.screen(), repeat("# ", 21) + "#"), 2);
    EXPECT_EQ(countIn(terminal.screen(), "*---*"), 2);
}

TEST(Edited, ALargerGridAsksForALargerWindow) {
    PseudoTerminal small(editedHunt({28, 80}));
    EXPECT_TRUE(small.waitForOutput("too small for the live screen (80x29)"));
    EXPECT_TRUE(small.waitForOutput("d right): "));

    PseudoTerminal shrinking(editedHunt({29, 80}));
    ASSERT_TRUE(shrinking.waitForScreen("Turn: 0"));
    shrinking.resize({24, 80});
    EXPECT_TRUE(shrinking.waitForScreen("Enlarge the window to 80x29"));
}

TEST(Edited, AnErrorThatTheEditThrowsIsShownOnARestoredTerminal) {
    PseudoTerminal terminal(editedHunt({29, 80}));
    ASSERT_TRUE(terminal.waitForScreen("Turn: 0"));
    terminal.type("a");
    EXPECT_NE(terminal.waitForExit(), 0);
    EXPECT_TRUE(terminal.isRestored());
    EXPECT_THAT(terminal.output().substr(terminal.output().rfind('\x1B')), HasSubstr("a slip"));
}

}  // namespace
}  // namespace gridgames
