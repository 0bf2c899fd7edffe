#include "console/control/Controller.h"

#include "core/internal/system/System.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

class Control : public ::testing::Test {
protected:
    Control() {
        ScriptedAsker nobody;
        controller_.start({Source::SameBoard}, nobody);
    }

    std::unique_ptr<Game> game_ = lavaGame(SAMPLE_BOARD);
    TempFile file_;
    Controller controller_{*game_, file_.name()};
};

TEST_F(Control, PlaysALinesMovesInOrderAndDropsThoseAfterTheEnd) {
    EXPECT_EQ(controller_.type("9 4 0 1 0 0").message, "");
    EXPECT_EQ(controller_.playNext().value().target, (Position{9, 4}));
    EXPECT_EQ(controller_.playNext().value().move, "0 1");
    EXPECT_FALSE(controller_.playNext());
}

TEST_F(Control, KeepsHalfAMoveThroughASaveButNotAHintOrAnUndo) {
    controller_.type("5");
    controller_.save(file_.name());
    EXPECT_EQ(controller_.prompt(), "Now the y coordinate:");
    controller_.hint();
    EXPECT_FALSE(controller_.isMidMove());
    controller_.type("5");
    EXPECT_FALSE(controller_.undo().showsBoard);
    EXPECT_FALSE(controller_.isMidMove());
}

TEST_F(Control, SavesAfterEachMoveUndoAndHint) {
    EXPECT_EQ(controller_.play("9 4").saving, "");
    EXPECT_THAT(contentsOf(file_.name()), EndsWith("9 4\nundos: 0\nhints: 0\nend\n"));
    controller_.undo();
    EXPECT_THAT(contentsOf(file_.name()), EndsWith("moves:\nundos: 1\nhints: 0\nend\n"));
    controller_.hint();
    EXPECT_THAT(contentsOf(file_.name()), EndsWith("hints: 1\nend\n"));
}

TEST_F(Control, ReportsALaterFailureToSave) {
    replaceFile(file_.name(), "an essay");
    EXPECT_THAT(controller_.play("9 4").saving, StartsWith("Sorry, cannot save to "));
    EXPECT_EQ(contentsOf(file_.name()), "an essay");
}

}  // namespace
}  // namespace gridgames
