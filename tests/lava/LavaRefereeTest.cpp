#include "lava/LavaReferee.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

LavaReferee puzzleWith(Position exit, const std::vector<Position>& rocks = {}) {
    return {lavaBoard(lavaBoardText({exit}, rocks), Mode::Puzzle), Mode::Puzzle};
}

LavaClue clueAfter(LavaReferee& referee, Position tile) {
    referee.play(tile);
    return referee.knowledge().guesses.back().clue;
}

TEST(LavaReferee, EachOutcomeHasItsCostAndItsLava) {
    struct Step {
        Position tile;
        LavaOutcome outcome;
        int guessesLeft;
        int dryRows;
    };
    LavaReferee referee(lavaBoard(SAMPLE_BOARD), Mode::Classic);
    for (const Step& step :
         {Step{{9, 4}, LavaOutcome::Empty, 9, 9}, Step{{10, 10}, LavaOutcome::Outside, 8, 9},
          Step{{9, 4}, LavaOutcome::Lava, 6, 8}, Step{{5, 0}, LavaOutcome::Rock, 5, 8},
          Step{{5, 0}, LavaOutcome::Rock, 4, 8}, Step{{0, 1}, LavaOutcome::Exit, 4, 8}}) {
        EXPECT_EQ(referee.state(), GameState::Playing);
        EXPECT_EQ(referee.play(step.tile), step.outcome);
        EXPECT_EQ(referee.knowledge().guessesLeft, step.guessesLeft);
        EXPECT_EQ(referee.board().dryRows(), step.dryRows);
        EXPECT_EQ(referee.knowledge().guesses.back().clue, LavaClue::None);
    }
    EXPECT_EQ(referee.state(), GameState::Won);
}

TEST(LavaReferee, AFloodedExitIsLavaAndPlayGoesOn) {
    LavaReferee referee(lavaBoard(lavaBoardText({{9, 0}})), Mode::Classic);
    referee.play({0, 0});
    EXPECT_EQ(referee.play({9, 0}), LavaOutcome::Lava);
    EXPECT_EQ(referee.state(), GameState::Playing);
}

TEST(LavaReferee, GuessesNeverGoNegativeAndZeroLoses) {
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        LavaReferee referee(LavaBoard(Mode::Classic, random), Mode::Classic);
        for (int guess = 0; guess < 10 && referee.state() == GameState::Playing; ++guess) {
            referee.play({random.below(12) - 1, random.below(7) - 1});
            ASSERT_GE(referee.knowledge().guessesLeft, 0);
            ASSERT_EQ(referee.state() == GameState::Lost, referee.knowledge().guessesLeft == 0);
        }
        ASSERT_NE(referee.state(), GameState::Playing);
    }
}

TEST(LavaReferee, CluesCompareMissesOnDryGround) {
    LavaReferee referee = puzzleWith({2, 2}, {{2, 1}});
    EXPECT_EQ(referee.knowledge().guessesLeft, 6);
    EXPECT_EQ(clueAfter(referee, {0, 0}), LavaClue::None);
    EXPECT_EQ(clueAfter(referee, {2, 1}), LavaClue::Warmer);
    EXPECT_EQ(clueAfter(referee, {2, 9}), LavaClue::None);
    EXPECT_EQ(clueAfter(referee, {1, 2}), LavaClue::Same);
    EXPECT_EQ(clueAfter(referee, {4, 2}), LavaClue::Colder);
    EXPECT_EQ(clueAfter(referee, {9, 0}), LavaClue::None);
}

TEST(LavaReferee, APuzzleIsLostAtOnceWhenTheExitFloods) {
    LavaReferee referee = puzzleWith({5, 3});
    for (int miss = 0; miss < 5; ++miss) {
        EXPECT_EQ(referee.state(), GameState::Playing);
        referee.play({0, miss});
    }
    EXPECT_EQ(referee.state(), GameState::Lost);
    EXPECT_EQ(referee.knowledge().guessesLeft, 1);
}

TEST(LavaReferee, APuzzleNeedsOneExitInTheTopRows) {
    Random random(7);
    EXPECT_THROW(LavaReferee(LavaBoard(Mode::Classic, random), Mode::Puzzle),
                 std::invalid_argument);
    for (const std::vector<Position>& exits : {std::vector<Position>{{6, 0}}, {{0, 0}, {9, 4}}}) {
        EXPECT_THROW(LavaReferee(lavaBoard(lavaBoardText(exits)), Mode::Puzzle),
                     std::invalid_argument);
    }
    EXPECT_EQ(LavaReferee(lavaBoard(lavaBoardText({{5, 4}})), Mode::Puzzle).guessesLeft(), 6);
}

}  // namespace
}  // namespace gridgames
