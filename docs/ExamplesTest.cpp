#include "core/Record.h"
#include "flashlight/FlashlightAdvisor.h"
#include "lava/LavaAdvisor.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

// The API documentation quotes the code between each pair of markers.

TEST(Examples, Random) {
    //! [Random]
    Random random(7);
    const int die = 1 + random.below(6);               // The same roll on every computer.
    const std::vector<int> hand = random.pick(5, 52);  // Five different cards.
    //! [Random]
    EXPECT_EQ(die, 4);
    EXPECT_EQ(hand.size(), 5U);
}

TEST(Examples, Square) {
    //! [Square]
    Square square;
    square.placeItem();
    EXPECT_EQ(square.shown(), '@');
    square.light();
    square.darken();
    EXPECT_EQ(square.shown(), 'X');  // Once found, it stays in view.
    //! [Square]
}

TEST(Examples, BoardAndPlayer) {
    //! [Board]
    Random random(7);
    Board board(3, random);  // This seed puts one of the three items on (9, 8).
    board.pointFlashlightAt({9, 8});
    EXPECT_EQ(board.foundCount(), 1);
    //! [Board]

    //! [Player]
    Player player(&board);  // The board's light is on (9, 8).
    if (const std::optional<Direction> direction = Player::directionFor('w')) {
        player.move(*direction);
    }
    EXPECT_EQ(board.flashlight().row, 8);
    //! [Player]
}

TEST(Examples, Referee) {
    //! [Referee]
    Random random(7);
    Referee referee(Board(3, random), Mode::Classic, 3);
    referee.play(Direction::Down);
    referee.play(Direction::Down);
    EXPECT_EQ(referee.play(Direction::Right), FlashlightOutcome::FoundItem);
    EXPECT_EQ(referee.state(), GameState::Lost);  // Three turns are up, with two items to go.
    //! [Referee]
}

TEST(Examples, Settings) {
    //! [Settings]
    class Generous : public Asker {
        std::optional<int> ask(const Question& question) override { return question.maximum; }
    };
    Generous asker;
    const std::optional<Settings> settings = askSettings(3, std::nullopt, asker);
    EXPECT_EQ(settings->items, 3);   // Given, so not asked.
    EXPECT_EQ(settings->turns, 50);  // Asked.
    //! [Settings]
}

TEST(Examples, FlashlightAdvisor) {
    //! [FlashlightAdvisor]
    Random random(7);
    Referee referee(Board(3, random), Mode::Puzzle, 100);
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
    }
    EXPECT_EQ(referee.state(), GameState::Won);
    //! [FlashlightAdvisor]
}

TEST(Examples, LavaBoard) {
    //! [LavaBoard]
    Random random(7);
    LavaBoard board(Mode::Classic, random);
    board.raiseLava();
    EXPECT_EQ(board.hiddenAt({9, 0}), LavaBoard::LAVA);
    EXPECT_EQ(board.dryRows(), 9);
    //! [LavaBoard]
}

TEST(Examples, LavaReferee) {
    //! [LavaReferee]
    Random random(7);
    LavaReferee referee(LavaBoard(Mode::Classic, random), Mode::Classic);
    EXPECT_EQ(referee.play({9, 4}), LavaOutcome::Empty);  // The lava rises over this tile,
    EXPECT_EQ(referee.play({9, 4}), LavaOutcome::Lava);   // so now it costs two guesses.
    EXPECT_EQ(referee.knowledge().guessesLeft, 7);
    //! [LavaReferee]
}

TEST(Examples, LavaAdvisor) {
    //! [LavaAdvisor]
    Random random(7);
    LavaReferee referee(LavaBoard(Mode::Puzzle, random), Mode::Puzzle);
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
    }
    EXPECT_EQ(referee.state(), GameState::Won);
    //! [LavaAdvisor]
}

TEST(Examples, MatchAndRecord) {
    ScriptedAsker asker({3, 20});
    //! [Match]
    FlashlightGame game;
    Random random(7);
    game.setUp({}, random, asker);  // The asker answers the two questions.
    Match match(game);
    match.play("w");
    match.play("a");
    match.undo();
    EXPECT_EQ(match.moves(), std::vector<Move>{"w"});
    //! [Match]

    //! [Record]
    const std::string record = writeRecord(match);
    FlashlightGame tomorrow;
    const Match resumed = readRecord(TextFile("saved.txt", record), tomorrow);
    EXPECT_EQ(resumed.moves(), match.moves());
    //! [Record]
}

}  // namespace
}  // namespace gridgames
