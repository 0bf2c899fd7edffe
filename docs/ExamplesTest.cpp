#include <gtest/gtest.h>

#include "core/Record.h"
#include "flashlight/FlashlightAdvisor.h"
#include "flashlight/Referee.h"
#include "flashlight/Settings.h"
#include "lava/LavaAdvisor.h"
#include "lava/LavaGame.h"

namespace gridgames {
namespace {

// The API reference quotes the code between each pair of markers. That is always a test's whole
// body, so an example cannot lean on anything that the reader does not see.

TEST(Examples, Random) {
    //! [Random]
    Random random(7);
    const int die = 1 + random.below(6);               // The same roll on every computer.
    const std::vector<int> hand = random.pick(5, 52);  // Five different cards.
    EXPECT_EQ(die, 4);
    EXPECT_EQ(hand.size(), 5U);
    //! [Random]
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

TEST(Examples, Board) {
    //! [Board]
    Random random(7);
    Board board(3, random);  // This seed puts one of the three items on (9, 8).
    board.pointFlashlightAt({9, 8});
    EXPECT_EQ(board.foundCount(), 1);
    //! [Board]
}

TEST(Examples, Player) {
    //! [Player]
    Random random(7);
    Board board(3, random);
    Player player(&board);  // The board's light starts in row 7.
    if (const std::optional<Direction> direction = Player::directionFor('w')) {
        player.move(*direction);
    }
    EXPECT_EQ(board.flashlight().row, 6);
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

TEST(Examples, Match) {
    //! [Match]
    class NoQuestions : public Asker {  // The lava game asks none.
        std::optional<int> ask(const Question& /*question*/) override { return std::nullopt; }
    } asker;
    Random random(7);
    LavaGame game({"Name", "EUID", "email"});
    game.setUp({}, random, asker);
    Match match(game);
    match.play("9 4");
    match.play("0 0");
    match.undo();
    EXPECT_EQ(match.moves(), std::vector<Move>{"9 4"});
    //! [Match]
}

TEST(Examples, Record) {
    //! [Record]
    const std::string saved =
        "Grid Games record\ngame: escape_lava\nformat: 1\nmode: classic\nboard:\n"
        "EXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXXXX\n"
        "moves:\n9 4\nundos: 0\nhints: 0\nend\n";
    LavaGame game({"Name", "EUID", "email"});
    Match match = readRecord(TextFile("saved.txt", saved), game);
    match.play("1 1");
    const std::string record = writeRecord(match);  // Ready to be written to a file.
    EXPECT_EQ(record.substr(record.find("moves:")), "moves:\n9 4\n1 1\nundos: 0\nhints: 0\nend\n");
    //! [Record]
}

}  // namespace
}  // namespace gridgames
