#include "console/Options.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

Options parse(const Arguments& arguments) {
    return parseOptions(arguments, FlashlightGame().info());
}

TEST(Options, AValueFollowsASpaceOrAnEqualsSign) {
    EXPECT_EQ(parse({"--seed", "4294967295"}).seed, 4294967295U);
    EXPECT_EQ(parse({"--seed=0"}).seed, 0U);
    EXPECT_EQ(parse({"--board=a=b.txt"}).boardFile, "a=b.txt");
    EXPECT_EQ(parse({"--simulate", "1000000000"}).gamesToSimulate, 1000000000);
    EXPECT_EQ(parse({"--items", "+3"}).settings.at(0).value, 3);
}

TEST(Options, EveryRefusalNamesItsCause) {
    const std::vector<std::pair<Arguments, std::string>> refusals = {
        {{"--colour"}, "unknown option '--colour'"},
        {{"board.txt"}, "unknown option 'board.txt'"},
        {{""}, "unknown option ''"},
        {{"--seed"}, "--seed needs a value"},
        {{"--board="}, "--board needs a value"},
        {{"--save", "--plain"}, "--save needs a value"},
        {{"--plain=yes"}, "--plain takes no value"},
        {{"--seed", "-1"}, "--seed needs a whole number from 0 to 4294967295, not '-1'"},
        {{"--seed", "4294967296"}, "--seed needs a whole number"},
        {{"--seed", "7x"}, "--seed needs a whole number"},
        {{"--seed=1", "--seed=2"}, "--seed is given twice"},
        {{"--items", "26"}, "--items needs a whole number from 1 to 25"},
        {{"--turns", "0"}, "--turns needs a whole number from 1 to 50"},
        {{"--simulate", "0"}, "--simulate needs a whole number from 1 to 1000000000"},
        {{"--board=b", "--seed=1"}, "--seed cannot be used with --board"},
        {{"--board=b", "--items=1"}, "--items cannot be used with --board"},
        {{"--puzzle", "--turns=9"}, "--turns cannot be used with --puzzle"},
        {{"--load=r", "--turns=9"}, "--turns cannot be used with --load"},
        {{"--load=r", "--puzzle"}, "--puzzle cannot be used with --load"},
        {{"--replay=r", "--save=s"}, "--save cannot be used with --replay"},
        {{"--simulate=1", "--save=s"}, "--simulate cannot be used with --save"},
    };
    for (const auto& refusal : refusals) {
        EXPECT_THAT(inputErrorOf([&] { parse(refusal.first); }), StartsWith(refusal.second));
    }
}

TEST(Options, EachGameHasOnlyItsOwnQuestions) {
    EXPECT_THAT(runFlashlight({"-h"}).out, HasSubstr("--items N"));
    EXPECT_THAT(runLava({"--help"}).out, Not(HasSubstr("--items")));
    EXPECT_EQ(runLava({"--items", "3"}).status, 2);
}

}  // namespace
}  // namespace gridgames
