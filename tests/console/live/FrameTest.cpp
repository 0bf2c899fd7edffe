#include "console/live/Frame.h"

#include "console/live/Palette.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Frame, ReportsOnlyWhatChanged) {
    Frame before({3, 10});
    before.write({0, 0}, "same");
    before.write({1, 0}, "turn 19 ok");
    Frame after({3, 10});
    after.write({0, 0}, "same");
    after.write({1, 0}, "turn 2  ok");
    after.write({2, 1}, "X", inkOf(Role::Danger));

    const std::vector<Patch> patches = after.changesSince(before);
    ASSERT_EQ(patches.size(), 2U);
    EXPECT_EQ(patches[0].start, (Position{1, 5}));
    EXPECT_EQ(patches[0].text, "2 ");
    EXPECT_EQ(patches[1].ink, inkOf(Role::Danger));
    EXPECT_THAT(after.changesSince(after), IsEmpty());
}

TEST(Frame, DropsWhatDoesNotFit) {
    Frame frame({1, 4});
    frame.write({0, 0}, "é名前");
    frame.write({1, 0}, "below");
    const std::vector<Patch> patches = frame.changesSince(Frame({1, 4}));
    ASSERT_EQ(patches.size(), 1U);
    EXPECT_EQ(patches[0].text, "é名");
}

TEST(Frame, KeepsDimmingWithoutColours) {
    Frame frame({1, 2});
    frame.write({0, 0}, "a", inkOf(Role::Danger));
    frame.write({0, 1}, "b", TRAIL_INK);
    frame.removeColours();
    const std::vector<Patch> patches = frame.changesSince(Frame({1, 2}));
    ASSERT_EQ(patches.size(), 2U);
    EXPECT_EQ(patches[0].ink, Ink());
    EXPECT_EQ(patches[1].ink, DIM_INK);
}

TEST(Frame, JumpsOverALongStretchThatIsUnchangedButDrawsABackground) {
    Frame frame({1, 30});
    frame.write({0, 0}, "a b");
    frame.write({0, 20}, " ", inkOf(Role::Danger));
    const std::vector<Patch> patches = frame.changesSince(Frame({1, 30}));
    ASSERT_EQ(patches.size(), 2U);
    EXPECT_EQ(patches[0].text, "a b");
    EXPECT_EQ(patches[1].start, (Position{0, 20}));
}

}  // namespace
}  // namespace gridgames
