#include "console/session/Results.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string versionOne() {
    return contentsOf("results/version-1/flashlight_hunt.txt");
}

std::vector<Result> read(const std::string& text) {
    return readResults(TextFile("r.txt", text));
}

TEST(Results, VersionOneIsReadWholeHoweverAnEditorSavedIt) {
    const std::string text = versionOne();
    for (const std::string& saved :
         {text, "\xEF\xBB\xBF" + replaceAll(text, "\n", " \r\n\r\n"), asUtf16(text, true)}) {
        EXPECT_EQ(writeResults(read(saved)), text);
    }
}

TEST(Results, AnyFaultIsRefusedWithItsCause) {
    const auto errorAfter = [](const char* from, const char* to) {
        return inputErrorOf([&] { read(replaceAll(versionOne(), from, to)); });
    };
    EXPECT_EQ(errorAfter("format: 1", "format: 2"), "r.txt: it needs a newer release of this game");
    EXPECT_EQ(errorAfter("Grid", "Grit"), "r.txt: this is not a file of results");
    EXPECT_THAT(errorAfter("end\n", ""), HasSubstr("its last line"));
    EXPECT_THAT(errorAfter("lost", "drawn"), StartsWith("r.txt, line 7: expected day,"));
    EXPECT_THAT(errorAfter(",44,", ",-4,"), StartsWith("r.txt, line 4: "));
}

TEST(Results, HelpAndSecondTriesAreCountedApartAndUnfinishedGamesNotAtAll) {
    const std::vector<Result> results = read(versionOne());
    const Tally daily = tallyOf(results, DAILY_KIND, Standing::Alone);
    EXPECT_EQ(daily.played, 2);
    EXPECT_EQ(daily.won, 2);
    EXPECT_EQ(daily.best, "1 under par");
    EXPECT_EQ(tallyOf(results, "1 item", Standing::Alone).best, "");
    EXPECT_EQ(tallyOf(results, "12 items", Standing::Alone).played, 0);
    EXPECT_EQ(tallyOf(results, "12 items", Standing::Helped).won, 1);
    EXPECT_EQ(tallyOf(results, "5 items", Standing::Alone).played, 0);
}

TEST(Results, AStreakLastsUntilAWholeDayIsMissed) {
    const std::vector<Result> results = read(versionOne());
    EXPECT_EQ(dailyStreak(results, {20261224}), 2);
    EXPECT_EQ(dailyStreak(results, {20261225}), 2);
    EXPECT_EQ(dailyStreak(results, {20261226}), 0);
    EXPECT_EQ(dailyStreak(read(replaceAll(versionOne(), "101,alone", "101,helped")), {20261225}),
              1);
}

TEST(Day, KnowsTheCalendar) {
    EXPECT_EQ(dayBefore({20270101}).number, 20261231);
    EXPECT_EQ(dayBefore({20280301}).number, 20280229);
    EXPECT_EQ(dayBefore({20270301}).number, 20270228);
    EXPECT_EQ(describeDay({20270105}), "2027-01-05");
}

}  // namespace
}  // namespace gridgames
