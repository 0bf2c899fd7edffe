#include "console/live/Picture.h"

#include <cmath>

#include "support/Live.h"

namespace gridgames {
namespace {

// As the Web Content Accessibility Guidelines define it, for xterm's sixteen colours.
double luminanceOf(Colour colour) {
    constexpr int XTERM[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                             0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                             0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    const auto part = [&](int shift) {
        const double level = (XTERM[static_cast<int>(colour)] >> shift & 0xFF) / 255.0;
        return level == 0 ? 0 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * part(16) + 0.7152 * part(8) + 0.0722 * part(0);
}

double contrastOf(Colours colours) {
    const double ratio = (luminanceOf(colours.text) + 0.05) / (luminanceOf(colours.ground) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST(Picture, EveryColouredCharacterOfWholeGamesHasAContrastOfFourAndAHalf) {
    int checked = 0;
    const auto playThrough = [&checked](std::unique_ptr<Game> game, const std::string& keys) {
        Live live(std::move(game));
        for (const char key : keys) {
            live.type({key});
            for (const Patch& patch : live.patches()) {
                if (patch.ink.colours) {
                    ASSERT_GE(contrastOf(*patch.ink.colours), 4.5) << patch.text;
                    ++checked;
                }
            }
        }
    };
    playThrough(flashlightGame({{7, 8}, {0, 0}}, 9), "dddhwwaaaa");
    playThrough(flashlightPuzzle({{7, 9}, {7, 3}}), "nddaahaaaa");
    playThrough(lavaGame(SAMPLE_BOARD), "9 4\r8 4\r0 2\rh0 1\r");
    playThrough(lavaGame(lavaBoardText({{5, 1}}), Mode::Puzzle), "nh0 0\r0 2\r0 3\r0 4\r1 1\r");
    EXPECT_GT(checked, 1000);
}

TEST(Picture, TheLightIsAPoolInTheDark) {
    Live live(flashlightGame({{0, 0}}, 20));
    EXPECT_THAT(live.type("dddd"), HasSubstr("| "));
    EXPECT_EQ(live.textIn(Role::Light), "+---++-|||+---+") << "with the legend's sample";
    EXPECT_EQ(live.textIn(GLOW_INK), repeat("@", 14)) << "16 squares, less two of the trail";
    EXPECT_EQ(live.textIn(TRAIL_INK), "@@@@") << "three, and the legend's sample";
}

TEST(Picture, AWinIsCheered) {
    EXPECT_THAT(Live(flashlightGame({{7, 8}}, 5)).type("d"), HasSubstr("Y O U    W O N"));
    EXPECT_THAT(Live(flashlightGame({{7, 8}}, 1)).type("a"), Not(HasSubstr("Y O U")));
}

}  // namespace
}  // namespace gridgames
