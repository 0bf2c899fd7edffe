#include "core/internal/Odds.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Odds, LongOddsAreSaidAsOneInSoMany) {
    EXPECT_EQ(describeOdds(chanceAllAmong(1, 50, 224)), "22.32%");
    EXPECT_EQ(describeOdds(chanceAllAmong(2, 50, 224)), "about 1 in 20");
    EXPECT_EQ(describeOdds(chanceAllAmong(5, 50, 224)), "about 1 in 2,100");
    EXPECT_EQ(describeOdds(1 / 996.0), "about 1 in 1,000");
    EXPECT_EQ(describeOdds(1 / 654321.0), "about 1 in 650,000");
    EXPECT_EQ(describeOdds(chanceAllAmong(25, 50, 224)), "less than 1 in a million");
    EXPECT_EQ(describeOdds(0), "0%");
}

}  // namespace
}  // namespace gridgames
