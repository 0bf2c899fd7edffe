#include "flashlight/FlashlightAdvisor.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

int openSquareCount(const FlashlightKnowledge& knowledge) {
    int count = 0;
    for (int number = 0; number < 225; ++number) {
        count += knowledge.mayHoldItem({number / 15, number % 15}) ? 1 : 0;
    }
    return count;
}

void wander(Referee& referee, Random& random) {
    for (int steps = random.below(40); steps > 0 && referee.state() == GameState::Playing;
         --steps) {
        referee.play(ALL_DIRECTIONS[random.below(4)]);
    }
}

double meanMoves(int items, int games) {
    Random random(1);
    int total = 0;
    for (int game = 0; game < games; ++game) {
        Referee referee(Board(items, random), Mode::Puzzle, 1000);
        while (referee.state() == GameState::Playing) {
            referee.play(advise(referee.knowledge()));
        }
        EXPECT_EQ(referee.state(), GameState::Won);
        total += referee.turnsUsed();
    }
    return static_cast<double>(total) / games;
}

TEST(FlashlightKnowledge, RulesOutSquaresNearerThanAClue) {
    FlashlightKnowledge knowledge;
    knowledge.add({{7, 7}, false, 2, 10});
    EXPECT_EQ(openSquareCount(knowledge), 225 - 5);
    EXPECT_TRUE(knowledge.mayHoldItem({7, 9}));
    EXPECT_FALSE(knowledge.mayHoldItem({7, 15}));
}

TEST(FlashlightKnowledge, KeepsOnlyTheCluesThatAFindDoesNotExplain) {
    FlashlightKnowledge knowledge;
    knowledge.add({{7, 7}, false, 2, 10});
    knowledge.add({{7, 8}, false, 2, 9});
    knowledge.add({{7, 9}, false, 1, 8});
    knowledge.add({{7, 10}, true, 5, 7});
    EXPECT_EQ(knowledge.cluesExplainedBy({7, 5}), 2);  // The first clue and the last.
    EXPECT_EQ(knowledge.cluesExplainedBy({6, 9}), 0);
}

TEST(FlashlightAdvisor, FindsOneItemInElevenMovesOnAverage) {
    int total = 0;
    for (int number = 0; number < 225; ++number) {
        total += number == 112 ? 0 : flashlightPuzzle({{number / 15, number % 15}})->followHints();
    }
    EXPECT_LT(total / 224.0, 11.15);
}

TEST(FlashlightAdvisor, FindsManyItemsInFewMoves) {
    EXPECT_LT(meanMoves(5, 2000), 45.6);
    EXPECT_LT(meanMoves(25, 500), 119);
}

// This is the proof that the advisor ends: neither number can fall for ever.
TEST(FlashlightAdvisor, EveryPuzzleStepLowersTheClueOrRulesOutASquare) {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        Referee referee(Board(1 + round % 25, random), Mode::Puzzle, 10000);
        wander(referee, random);
        const FlashlightKnowledge& knowledge = referee.knowledge();
        while (referee.state() == GameState::Playing) {
            const std::optional<int> clue = knowledge.latest().nearest;
            const int open = openSquareCount(knowledge);
            referee.play(advise(knowledge));
            ASSERT_TRUE(openSquareCount(knowledge) < open || knowledge.latest().nearest < clue);
        }
        ASSERT_EQ(referee.state(), GameState::Won);
    }
}

TEST(FlashlightAdvisor, SpendsEveryClassicTurnOnAFreshSquare) {
    for (int turns = 1; turns <= 50; ++turns) {
        Referee referee(flashlightBoard({{0, 0}, {0, 14}, {14, 0}, {14, 14}}), Mode::Classic,
                        turns);
        while (referee.state() == GameState::Playing) {
            referee.play(advise(referee.knowledge()));
        }
        EXPECT_EQ(openSquareCount(referee.knowledge()), 224 - turns);
    }
}

TEST(FlashlightAdvisor, HeadsForTheNearestFreshSquareFromAnyClassicPosition) {
    Random random(3);
    for (int round = 0; round < 1000; ++round) {
        Referee referee(Board(25, random), Mode::Classic, 50);
        wander(referee, random);
        const auto stepsToFresh = [&referee](Position from) {
            int steps = 99;
            for (int number = 0; number < 225; ++number) {
                const Position square{number / 15, number % 15};
                steps = referee.knowledge().mayHoldItem(square)
                            ? std::min(steps, distance(from, square))
                            : steps;
            }
            return steps;
        };
        while (referee.state() == GameState::Playing) {
            const Position here = referee.board().flashlight();
            const Direction way = advise(referee.knowledge());
            ASSERT_EQ(stepsToFresh(neighbour(here, way)), stepsToFresh(here) - 1);
            referee.play(way);
        }
    }
}

TEST(FlashlightAdvisor, KeepsOutOfADeadEnd) {
    // The light has gone round (6, 7), and is now below it.
    const auto game = flashlightGame({{0, 0}}, 50);
    for (const char* move : {"a", "w", "w", "d", "d", "s", "s", "a"}) {
        game->play(move);
    }
    EXPECT_EQ(game->hint().move, "s");
}

}  // namespace
}  // namespace gridgames
