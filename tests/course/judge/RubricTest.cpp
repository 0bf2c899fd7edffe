#include "course/judge/Rubric.h"

#include "course/homework3/Homework3.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

Rubric homeworkWith(const std::string& text) {
    return changed(homework3::assignment().rubric, TextFile("rubric.txt", text));
}

TEST(Rubric, Homework3IsOutOfFortyAndEveryCheckCounts) {
    for (const Rule& rule : homework3::assignment().rubric) {
        EXPECT_TRUE(rule.points + rule.penalty > 0 || rule.isOff) << rule.name;
    }
    EXPECT_EQ(pointsText(totalOf(homework3::assignment().rubric)), "40");
}

TEST(Rubric, ReadsAFileAsPeopleSaveIt) {
    const Rubric rubric = homeworkWith(
        "\xEF\xBB\xBF# Mine\r\n\r\nCompiles\t0,25  # Why\r\n starts OFF\r\nbanner 12.");
    EXPECT_EQ(rubric[0].points, 0.25);
    EXPECT_TRUE(rubric[1].isOff);
    EXPECT_EQ(rubric[2].points, 12);
    EXPECT_EQ(rubric[3].points, homework3::assignment().rubric[3].points);
}

TEST(Rubric, APenaltyHasALineOfItsOwn) {
    EXPECT_THAT(asFile(homeworkWith("")), HasSubstr("\nno-crash-penalty    4 "));
    EXPECT_EQ(homeworkWith("compiles-penalty off")[0].penalty, 0);
    EXPECT_EQ(homeworkWith("starts 2\nstarts-penalty 7")[1].penalty, 7);
}

TEST(Rubric, ReadsWhatItWrites) {
    const std::string text = asFile(homeworkWith("compiles 0.05\nstarts off\nbanner 1000"));
    EXPECT_THAT(text, HasSubstr("\ncompiles            0.05  # It compiles.\n"));
    EXPECT_EQ(asFile(homeworkWith(text)), text);
}

TEST(Rubric, NamesTheLineAndTheCauseOfAMistake) {
    const auto refuses = [](const std::string& text, const std::string& cause) {
        EXPECT_THAT([&text] { homeworkWith("grid 1\n" + text); },
                    ::testing::ThrowsMessage<InputError>(AllOf(HasSubstr("2"), HasSubstr(cause))));
    };
    refuses("compile 1", "no check is called 'compile'");
    refuses("grid 3", "on an earlier line too");
    for (const std::string value : {"", "-1", "1e3", "0.125", "1001", "1 1", "."}) {
        refuses("banner " + value, "banner needs 'off', or points");
    }
}

}  // namespace
}  // namespace course
