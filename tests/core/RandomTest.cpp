#include "core/Random.h"

#include <map>

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Random, FollowsTheStandardMersenneTwister) {
    // The standard requires the 10,000th number from the seed 5489 to be 4123659995.
    constexpr int BOUND = 1 << 30;
    Random random(5489);
    for (int skipped = 0; skipped < 9999; ++skipped) {
        random.below(BOUND);
    }
    EXPECT_EQ(random.below(BOUND), static_cast<int>(4123659995U % BOUND));
}

TEST(Random, DoesNotFavourSmallResults) {
    // With this bound a plain remainder would be in the lowest two thirds 75% of the time.
    constexpr int BOUND = 3 << 29;
    Random random(1);
    int low = 0;
    for (int draw = 0; draw < 30000; ++draw) {
        low += random.below(BOUND) < BOUND / 3 * 2 ? 1 : 0;
    }
    EXPECT_NEAR(low, 20000, 400);
}

TEST(Random, PicksEveryOrderEquallyOften) {
    Random random(2);
    std::map<std::vector<int>, int> counts;
    for (int round = 0; round < 24000; ++round) {
        ++counts[random.pick(2, 4)];
    }
    ASSERT_EQ(counts.size(), 12U);
    for (const auto& [picked, count] : counts) {
        EXPECT_NE(picked[0], picked[1]);
        EXPECT_NEAR(count, 2000, 200);
    }
}

TEST(Random, RefusesImpossibleRequests) {
    Random random(3);
    EXPECT_THROW(random.below(0), std::invalid_argument);
    EXPECT_THROW(random.pick(5, 4), std::invalid_argument);
    EXPECT_THROW(random.pick(-1, 4), std::invalid_argument);
}

}  // namespace
}  // namespace gridgames
