#include "course/judge/Rubric.h"

#include "classroom/Assignments.h"
#include "course/homework3/Homework3.h"
#include "support/Helpers.h"

namespace course {
namespace {

using namespace gridgames;

Rubric homeworkWith(const std::string& text) {
    return withChanges(homework3::assignment().rubric, TextFile("rubric.txt", text));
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
    EXPECT_THAT(rubricFileOf(homeworkWith("")), HasSubstr("\nno-crash-penalty    4 "));
    EXPECT_EQ(homeworkWith("compiles-penalty off")[0].penalty, 0);
    EXPECT_EQ(homeworkWith("starts 2\nstarts-penalty 7")[1].penalty, 7);
}

TEST(Rubric, ReadsWhatItWrites) {
    const std::string text = rubricFileOf(homeworkWith("compiles 0.05\nstarts off\nbanner 1000"));
    EXPECT_THAT(text, HasSubstr("\ncompiles            0.05  # It compiles.\n"));
    EXPECT_EQ(rubricFileOf(homeworkWith(text)), text);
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

// Other tests in this program expect the usual settings.
class RubricSettings : public ::testing::Test {
protected:
    void TearDown() override {
        for (const Assignment& assignment : assignments()) {
            *assignment.variantInUse = assignment.variant;
        }
    }

    static Assignment with(const std::string& text) {
        const TextFile file("rubric.txt", text);
        return withRubric(*assignmentOfRubric(file), file);
    }

    static std::string fileFor(const std::string& text) {
        const Assignment assignment = with(text);
        return rubricFileOf(assignment.rubric, assignment.variant);
    }
};

TEST_F(RubricSettings, GoIntoTheSentencesAndAreReadBack) {
    const std::string text = fileFor("Rows 7\nexits 1\nguesses 13\nempty O");
    EXPECT_THAT(
        text, AllOf(HasSubstr("a grid of 7 rows and 5 columns."), HasSubstr("10 rocks and 1 exit."),
                    HasSubstr("on the 13th guess"), HasSubstr("shows an O for")));
    EXPECT_EQ(fileFor(text), text);
    EXPECT_THAT(fileFor("item T"), HasSubstr("A T can be in every row"));
}

TEST_F(RubricSettings, LeaveNoNameInBracesInAnySentenceOrHint) {
    for (const Assignment& assignment : assignments()) {
        for (const Rule& rule : assignment.rubric) {
            EXPECT_THAT(rule.sentence + rule.hint, ::testing::Not(HasSubstr("{")));
        }
    }
}

TEST_F(RubricSettings, TurnOffACheckThatCannotApplyAndKeepTheTotal) {
    for (const char* const text : {"rows 12", "guesses 9\ntop-row 0.25"}) {
        EXPECT_THAT(fileFor(text), AllOf(HasSubstr("top-row             off"),
                                         HasSubstr("climbs              1.25")));
        EXPECT_EQ(pointsText(totalOf(with(text).rubric)), "40");
    }
}

TEST_F(RubricSettings, AreRefusedWithTheLineAndTheReason) {
    const auto errorOf = [](const std::string& text) {
        return inputErrorOf([&text] { with(text); });
    };
    EXPECT_THAT(errorOf("\nrows 15"), HasSubstr("line 2: rows needs a whole number from 6 to 14"));
    EXPECT_THAT(errorOf("lava w"), HasSubstr("line 1: lava needs a capital letter"));
    EXPECT_THAT(errorOf("dark #"), HasSubstr("line 1: dark needs one of the signs @"));
    EXPECT_THAT(errorOf("rows 8\nlava R"), HasSubstr("line 2: rock and lava are both R"));
    EXPECT_THAT(errorOf("rows 6\ncolumns 3\ngrid 1"),
                HasSubstr("line 2: a grid of 6 by 3 is too small for 10 rocks"));
    EXPECT_THAT(errorOf("most-turns 30"), HasSubstr("line 1: to light every square"));
    EXPECT_THAT(errorOf("side 9\nside 9"), HasSubstr("line 2: side is on an earlier line too"));
}

}  // namespace
}  // namespace course
