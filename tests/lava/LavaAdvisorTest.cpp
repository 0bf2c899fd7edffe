#include "lava/LavaAdvisor.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

// The number of different tiles that the advisor tries on dry ground when it never finds the exit.
int freshTilesTried(const std::vector<Position>& rocks) {
    LavaReferee referee(lavaBoard(lavaBoardText({{9, 4}}, rocks)), Mode::Classic);
    int fresh = 0;
    while (referee.state() == GameState::Playing) {
        const Position tile = advise(referee.knowledge());
        fresh +=
            !referee.knowledge().hasTried(tile) && tile.row < referee.board().dryRows() ? 1 : 0;
        referee.play(tile);
    }
    return fresh;
}

TEST(LavaAdvisor, WinsEveryPuzzleWhateverEachMissFinds) {
    // Bit n of `rockMisses` says whether miss n is a rock. Each rock is put where the advisor is
    // about to look, and the game is played again from the start on that board.
    for (int place = 0; place < 30; ++place) {
        for (int rockMisses = 0; rockMisses < 32; ++rockMisses) {
            const Position exit{place / 5, place % 5};
            std::vector<Position> rocks;
            std::vector<Position> guesses;
            GameState state = GameState::Playing;
            while (state == GameState::Playing) {
                LavaReferee referee(lavaBoard(lavaBoardText({exit}, rocks), Mode::Puzzle),
                                    Mode::Puzzle);
                for (const Position guess : guesses) {
                    referee.play(guess);
                }
                state = referee.state();
                if (state == GameState::Playing) {
                    guesses.push_back(advise(referee.knowledge()));
                    if (((rockMisses >> (guesses.size() - 1)) & 1) != 0) {
                        rocks.push_back(guesses.back());
                    }
                }
            }
            ASSERT_EQ(state, GameState::Won) << "exit " << exit << ", rocks " << rockMisses;
        }
    }
}

TEST(LavaAdvisor, SpendsTheLastGuessOnAPossibleExitEvenInRowFive) {
    const std::vector<Position> rocks = {{5, 1}, {6, 0}, {4, 0}, {4, 1}, {5, 2}};
    LavaReferee referee(lavaBoard(lavaBoardText({{5, 0}}, rocks), Mode::Puzzle), Mode::Puzzle);
    for (const Position rock : rocks) {
        referee.play(rock);
    }
    EXPECT_EQ(advise(referee.knowledge()), (Position{5, 0}));
    EXPECT_EQ(explainAdvice(referee.knowledge()), "no other tile fits the clues");
}

TEST(LavaAdvisor, SaysHowManyTilesAreLeft) {
    LavaReferee referee(lavaBoard(lavaBoardText({{0, 0}}), Mode::Puzzle), Mode::Puzzle);
    EXPECT_THAT(explainAdvice(referee.knowledge()),
                EndsWith("30 tiles; clues start at your second miss"));
    referee.play({5, 0});
    // Columns 0 and 1 less the tile tried, column 2, and columns 3 and 4 less this tile: 11, 6, 11.
    EXPECT_EQ(advise(referee.knowledge()), (Position{5, 4}));
    EXPECT_EQ(explainAdvice(referee.knowledge()),
              "the exit is on one of 29 tiles; this guess leaves at most 11");
}

TEST(LavaAdvisor, SpendsAllTenClassicGuessesOnFreshDryTiles) {
    EXPECT_EQ(freshTilesTried({}), 10);
    EXPECT_EQ(freshTilesTried({{9, 0}, {8, 0}, {8, 1}, {8, 2}, {8, 3}, {8, 4}}), 10);
}

TEST(LavaAdvisor, AdmitsWhenNoFreshTileIsLeft) {
    LavaReferee referee(lavaBoard(lavaBoardText({{9, 4}})), Mode::Classic);
    for (int miss = 0; miss < 9; ++miss) {
        referee.play({0, miss % 5});
    }
    EXPECT_THAT(explainAdvice(referee.knowledge()), HasSubstr("no guess can win"));
}

TEST(LavaAdvisor, WinsAfterAFirstGuessOfThePlayersOwn) {
    EXPECT_THAT(runLava({"--puzzle", "--seed=24"}, "9 4\nhint\nq\n").out, Not(HasSubstr("luck")));
    Random random(24);
    LavaGame game({});
    game.deal(Mode::Puzzle, random);
    game.play("9 4");
    game.followHints();
    EXPECT_EQ(game.state(), GameState::Won);
}

TEST(LavaAdvisor, SaysWhenItTakesLuck) {
    LavaReferee referee(lavaBoard(lavaBoardText({{0, 0}}), Mode::Puzzle), Mode::Puzzle);
    for (int wasted = 0; wasted < 4; ++wasted) {
        referee.play({-1, 0});
    }
    EXPECT_EQ(explainAdvice(referee.knowledge()),
              "it now takes luck; the hints still win for 2 of 30 possible exits");
}

}  // namespace
}  // namespace gridgames
