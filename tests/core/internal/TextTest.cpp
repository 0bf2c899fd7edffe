#include "core/internal/Text.h"

#include "core/internal/Odds.h"
#include "core/internal/Unicode.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Position, DistanceCountsSteps) {
    EXPECT_EQ(distance({1, 4}, {3, 0}), 6);
    EXPECT_TRUE(isInside({9, 4}, {10, 5}));
    for (const Position outside : {Position{10, 0}, {0, 5}, {-1, 0}, {0, -1}}) {
        EXPECT_FALSE(isInside(outside, {10, 5})) << outside;
    }
}

TEST(Text, ParsesWholeNumbersOnly) {
    EXPECT_EQ(parseInteger("+3"), 3);
    EXPECT_EQ(parseInteger("-007"), -7);
    EXPECT_GT(parseInteger(repeat("9", 100)), 4294967295);
    for (const char* text : {"", "+", "--1", "2.5", "1e3", "0x1", "1 2", " 1", "3a"}) {
        EXPECT_EQ(parseInteger(text), std::nullopt) << text;
    }
}

TEST(Text, SplitsAndTrims) {
    EXPECT_THAT(split(" a,,b ", " ,"), ElementsAre("a", "b"));
    EXPECT_EQ(trim("\t a b "), "a b");
    EXPECT_EQ(trim("  "), "");
}

TEST(Text, PercentNeverRoundsToCertainty) {
    EXPECT_EQ(percent(0), "0%");
    EXPECT_EQ(percent(1), "100%");
    EXPECT_EQ(percent(0.689437), "68.94%");
    EXPECT_EQ(percent(0.999996), "99.9996%");
    EXPECT_EQ(percent(0.999923174), "99.99%");
    EXPECT_EQ(percent(0.00047), "0.047%");
}

TEST(Odds, MatchesTheRatioOfBinomials) {
    EXPECT_NEAR(chanceAllAmong(10, 45, 50), 3190187286.0 / 10272278170.0, 1e-12);
    EXPECT_DOUBLE_EQ(chanceAllAmong(1, 50, 224), 50.0 / 224);
    EXPECT_EQ(chanceAllAmong(3, 2, 224), 0);
}

TEST(Unicode, EncodesAndDecodesEveryLength) {
    const std::string bytes = "a\xC3\xAB\xE2\x82\xAC\xF0\x9F\x94\xA6";
    const std::u32string characters = {U'a', 0xEB, 0x20AC, 0x1F526};
    EXPECT_TRUE(decodeUtf8(bytes) == characters);
    std::string encoded;
    for (const char32_t character : characters) {
        encoded += encodeUtf8(character);
    }
    EXPECT_EQ(encoded, bytes);
}

TEST(Unicode, ReadsOtherBytesAsLatin1) {
    EXPECT_EQ(printable("Zo\xEB N\xFA\xF1"), "Zoë Núñ");
}

TEST(Unicode, MeasuresColumnsAndHidesControls) {
    EXPECT_EQ(screenWidth("Zoë"), 3);
    EXPECT_EQ(screenWidth("Zoe\xCC\x88"), 3);
    EXPECT_EQ(screenWidth("名前"), 4);
    EXPECT_EQ(printable("a\x1B[2J\n"), "a?[2J?");
}

}  // namespace
}  // namespace gridgames
