#include "console/simulate/Statistics.h"

#include <sstream>

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string reportOf(const Statistics& statistics) {
    std::ostringstream out;
    statistics.print(0.5, out);
    return out.str();
}

TEST(Statistics, PrintsWilsonsIntervalTheMeanAndAHistogram) {
    Statistics statistics;
    for (int game = 0; game < 10; ++game) {
        statistics.add(game < 8 ? GameState::Won : GameState::Lost, game < 8 ? 2 : 4);
    }
    EXPECT_EQ(reportOf(statistics),
              "Won: 8 of 10 (80%; 95% interval 49.02% to 94.33%)\n"
              "Exact odds: 50%\n"
              "Mean moves: 2.40\n\n"
              "  Moves      Games\n"
              "      2          8 " +
                  repeat("#", 50) +
                  "\n"
                  "      3          0 \n"
                  "      4          2 " +
                  repeat("#", 13) + "\n");
}

TEST(Statistics, GroupsManyLengthsAndDoubtsARunWithNoWins) {
    Statistics statistics;
    for (int moves = 1; moves <= 100; ++moves) {
        statistics.add(GameState::Lost, moves);
    }
    EXPECT_THAT(reportOf(statistics), HasSubstr("interval 0% to 3.699%"));
    EXPECT_THAT(reportOf(statistics), HasSubstr("    1-6          6 #"));
    EXPECT_THAT(reportOf(statistics), HasSubstr(" 97-100          4 #"));
}

}  // namespace
}  // namespace gridgames
