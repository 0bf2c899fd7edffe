// A game that leaves out everything that is optional.

#include "core/Record.h"
#include "support/Live.h"

namespace gridgames {
namespace {

// Any move loses.
class SmallestGame : public Game {
public:
    GameInfo info() const override {
        GameInfo info;
        info.name = "smallest";
        info.title = "Smallest";
        info.hasPuzzle = false;
        return info;
    }
    bool setUp(const Setup& /*setup*/, Random& /*random*/, Asker& /*asker*/) override {
        return true;
    }
    Setup setup() const override { return {}; }
    void deal(Mode /*mode*/, Random& /*random*/) override { restart(); }
    void restart() override { state_ = GameState::Playing; }
    TypedMoves read(const std::string& line, const std::string& /*unfinished*/) const override {
        return {{line}, "", ""};
    }
    Reply play(const Move& /*move*/) override {
        state_ = GameState::Lost;
        return {};
    }
    GameState state() const override { return state_; }
    View view() const override {
        View view;
        view.cells = {
            {{0, 0}, 'a'}, {{0, 1}, 'b', Role::Goal, ' ', Role::Plain, "12"}, {{0, 2}, 'c'}};
        view.ending = state_ == GameState::Lost ? "Lost.\n" : "";
        return view;
    }

private:
    GameState state_ = GameState::Playing;
};

RunResult run(const Arguments& arguments, const std::string& input = "") {
    SmallestGame game;
    return runGame(game, arguments, input);
}

TEST(SmallestGame, TheDialogueOffersNoHintAndCountsNone) {
    const RunResult result = run({}, "help\nhint\nw\n");
    EXPECT_THAT(result.out, Not(HasSubstr("suggest a move")));
    EXPECT_THAT(result.out, EndsWith("Sorry, this game has no hints.\nw\nLost.\n\n"));
    EXPECT_EQ(result.status, 0);
}

TEST(SmallestGame, TheLiveScreenOffersNoHintOddsOrPuzzle) {
    Live live(std::make_unique<SmallestGame>());
    EXPECT_THAT(live.type(""), Not(HasSubstr("hint")));
    EXPECT_THAT(live.type("h"), EndsWith("Sorry, this game has no hints.\n"));
    EXPECT_THAT(live.type("wp"),
                AllOf(HasSubstr("\nLost.\nThe game is over"), Not(HasSubstr("puzzle"))));
}

TEST(SmallestGame, OptionsThatItCannotServeAreRefused) {
    EXPECT_THAT(run({"--help"}).out, Not(HasSubstr("--puzzle")));
    EXPECT_THAT(run({"--puzzle"}).err, HasSubstr("unknown option '--puzzle'"));
    EXPECT_EQ(run({"--simulate=5"}).err, "smallest: this game has no hints to follow\n");
    const TempFile puzzle("Grid Games record\ngame: smallest\nformat: 1\nmode: puzzle\nend\n");
    EXPECT_THAT(run({"--load", puzzle.name()}).err, HasSubstr("line 4: this game has no puzzles"));
}

TEST(SmallestGame, WithoutABoardItSaysWhyItCannotBeSaved) {
    const TempFile file;
    EXPECT_THAT(run({}, "save " + file.name() + "\nq\n").out, HasSubstr("does not give its board"));
    EXPECT_EQ(contentsOf(file.name()), "(no such file)");
    SmallestGame game;
    EXPECT_THROW(writeRecord(Match(game)), std::logic_error);
}

// Its name has capitals, and its view has cells but no mode.
class SmallestPuzzle : public SmallestGame {
public:
    GameInfo info() const override {
        GameInfo info;
        info.name = "SmallestPuzzle";
        return info;
    }
    Setup setup() const override { return {Mode::Puzzle, {}, TextFile("board", "a")}; }
};

TEST(SmallestGame, APuzzleIsKnownByItsSetupIfItsViewDoesNotSay) {
    EXPECT_THAT(Live(std::make_unique<SmallestPuzzle>()).type("w"), Not(HasSubstr("puzzle")));
}

TEST(SmallestGame, ANameWithCapitalsLoadsItsOwnRecords) {
    SmallestPuzzle game;
    const std::string record = writeRecord(Match(game));
    EXPECT_EQ(writeRecord(readRecord(TextFile("record", record), game)), record);
}

TEST(SmallestGame, ANoteTakesThePlaceOfACellAndItsGap) {
    Live live(std::make_unique<SmallestGame>());
    EXPECT_THAT(live.type(""), HasSubstr("\n  a 12c "));
    EXPECT_EQ(live.textIn(Role::Goal), "12");
}

}  // namespace
}  // namespace gridgames
