#include "flashlight/Referee.h"

#include <sstream>

#include "support/Helpers.h"

namespace gridgames {
namespace {

std::string statusOf(const Referee& referee) {
    std::ostringstream out;
    referee.printStatus(out);
    return out.str();
}

TEST(Referee, FindsEachItemOnceAndPrintsTheStatus) {
    Referee referee(flashlightBoard({{7, 8}, {0, 0}}), Mode::Classic, 20);
    EXPECT_EQ(referee.play(Direction::Right), FlashlightOutcome::FoundItem);
    EXPECT_EQ(referee.play(Direction::Left), FlashlightOutcome::Moved);
    EXPECT_EQ(referee.play(Direction::Right), FlashlightOutcome::Moved);
    EXPECT_EQ(statusOf(referee), "Flashlight: row 7, column 8 | Found: 1 of 2 | Turn: 3 of 20\n");
    EXPECT_EQ(referee.knowledge().latest().nearest, std::nullopt);
}

TEST(Referee, TheWallCostsNothing) {
    Referee referee(flashlightBoard({{0, 0}}), Mode::Classic, 8);
    for (int step = 0; step < 7; ++step) {
        referee.play(Direction::Down);
    }
    EXPECT_EQ(referee.play(Direction::Down), FlashlightOutcome::HitWall);
    EXPECT_EQ(referee.turnsUsed(), 7);
    EXPECT_EQ(referee.state(), GameState::Playing);
}

TEST(Referee, TheLastTurnWinsOrLoses) {
    Referee winner(flashlightBoard({{7, 8}}), Mode::Classic, 1);
    winner.play(Direction::Right);
    EXPECT_EQ(winner.state(), GameState::Won);
    Referee loser(flashlightBoard({{7, 8}}), Mode::Classic, 1);
    loser.play(Direction::Left);
    EXPECT_EQ(loser.state(), GameState::Lost);
    EXPECT_THROW(loser.play(Direction::Right), std::logic_error);
}

TEST(Referee, APuzzleGivesTheNearestUnfoundItemWhileAnyRemains) {
    Referee referee(flashlightBoard({{7, 8}, {8, 9}}), Mode::Puzzle, 20);
    EXPECT_THAT(statusOf(referee), EndsWith("Turn: 0 of 20 | Nearest X: 1\n"));
    referee.play(Direction::Right);
    EXPECT_THAT(statusOf(referee), EndsWith(" | Nearest X: 2\n"));
    referee.play(Direction::Right);
    referee.play(Direction::Down);
    EXPECT_THAT(statusOf(referee), EndsWith("Turn: 3 of 20\n"));
}

}  // namespace
}  // namespace gridgames
