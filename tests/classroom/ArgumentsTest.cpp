#include "classroom/Arguments.h"

#include "support/Helpers.h"

namespace course {
namespace {

using gridgames::inputErrorOf;

TEST(CheckerArguments, TakesOptionsInEitherFormAndAnyOrder) {
    const Arguments arguments =
        parseArguments({"--seed=7", "my class", "--csv", "marks.csv", "--compiler", "clang++"});
    EXPECT_EQ(arguments.series, 7U);
    EXPECT_EQ(arguments.target, "my class");
    EXPECT_EQ(arguments.csvFile, "marks.csv");
    EXPECT_EQ(arguments.compiler, "clang++");
}

TEST(CheckerArguments, TakesTheCoursesFlagsAndRubric) {
    const Arguments arguments =
        parseArguments({"--flags", "-std=c++11  -Wextra", "--rubric=mine.txt", "--flags=-DA=1"});
    EXPECT_EQ(arguments.flags, (std::vector<std::string>{"-std=c++11", "-Wextra", "-DA=1"}));
    EXPECT_EQ(arguments.rubricFile, "mine.txt");
}

TEST(CheckerArguments, NamesWhatIsWrongWithACall) {
    const auto errorOf = [](const std::vector<std::string>& words) {
        return inputErrorOf([&words] { parseArguments(words); });
    };
    EXPECT_EQ(errorOf({"a.cpp", "--csv"}), "--csv needs a value: --csv FILE");
    EXPECT_EQ(errorOf({"--compiler", "--json"}), "--compiler needs a value: --compiler NAME");
    EXPECT_EQ(errorOf({"--seed", "x"}), "--seed needs a whole number from 0 to 1000000, not 'x'");
    EXPECT_EQ(errorOf({"--jsno"}), "unknown option '--jsno' (--help lists the options)");
    EXPECT_EQ(errorOf({"a.cpp", "b.cpp"}), "give one file, or one folder that holds them all");
}

}  // namespace
}  // namespace course
