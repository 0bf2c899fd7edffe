#include "course/assignment8/play/PlayedHunt.h"
#include "support/Helpers.h"

namespace course::assignment8 {
namespace {

// Dark rows with labels, but for row 7.
std::string screenWith(const std::string& seventh) {
    std::string text = "Find every X. A dark square is @.\r\n";
    for (int row = 0; row < setting(Side); ++row) {
        text += "\x1B[33m10 │" + (row == 7 ? seventh : "@ @ @ @ @ @ @ @ @ @ @ @ @ @ @") + "│\r\n";
    }
    return text;
}

std::string seventhRowOf(const std::string& text) {
    Layout layout;
    const ScreenFrame frame = ScreenFrame::lastIn(text, layout).value();
    std::string squares;
    for (int column = 0; column < setting(Side); ++column) {
        squares += frame.at({7, column});
    }
    return squares;
}

TEST(Screen, IsReadThroughLabelsColoursAndAFrame) {
    EXPECT_EQ(seventhRowOf(screenWith("x @ @ |   | @ @ @ @ @ @ @ @ X")), "X@@| |@@@@@@@@X");
}

TEST(Screen, IsReadPastBracketsThatPushARowAlong) {
    EXPECT_EQ(seventhRowOf(screenWith("@ @ [ ] X @ @ @ @ @ @ @ @ @ @ X")), "@@ X@@@@@@@@@@X");
}

TEST(Screen, IsNotGuessedAtIfARowIsMissing) {
    Layout layout;
    EXPECT_FALSE(ScreenFrame::lastIn(screenWith(""), layout));
}

TEST(Route, IsAStaircase) {
    EXPECT_EQ(keysFrom({0, 6}, {3, 0}), "saasaasaa");
}

}  // namespace
}  // namespace course::assignment8
