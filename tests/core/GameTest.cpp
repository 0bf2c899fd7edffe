#include "core/Game.h"

#include "console/live/Palette.h"
#include "core/Record.h"
#include "core/internal/Text.h"
#include "core/internal/Unicode.h"
#include "support/Helpers.h"

namespace gridgames {
namespace {

// What every Game must do. To test a new game, see the end of this file.
struct Contestant {
    const char* name;
    std::unique_ptr<Game> (*make)();
    Mode mode;
    std::vector<Move> someMoves;
};

std::ostream& operator<<(std::ostream& out, const Contestant& contestant) {
    return out << contestant.name;
}

// Answers each question at random.
class RandomAsker : public Asker {
public:
    explicit RandomAsker(Random& random) : random_(random) {}
    std::optional<int> ask(const Question& question) override {
        return question.minimum + random_.below(question.maximum - question.minimum + 1);
    }

private:
    Random& random_;
};

class EveryGame : public ::testing::TestWithParam<Contestant> {
protected:
    std::unique_ptr<Game> randomGame() {
        std::unique_ptr<Game> game = GetParam().make();
        RandomAsker asker(random_);
        game->setUp({GetParam().mode, {}, std::nullopt}, random_, asker);
        return game;
    }

    Move randomMove() {
        const std::vector<Move>& moves = GetParam().someMoves;
        return moves[static_cast<std::size_t>(random_.below(static_cast<int>(moves.size())))];
    }

    bool hasHints() { return !randomGame()->hint().move.empty(); }

    Random random_{2026};
};

// What our own two games do besides. A new game need not.
class OurGames : public EveryGame {};

TEST_P(EveryGame, UndoGivesTheStateBeforeTheMove) {
    for (int round = 0; round < 30; ++round) {
        const auto game = randomGame();
        Match match(*game);
        while (!match.isOver()) {
            const std::string before = everythingShown(*game);
            const Move move = randomMove();
            if (match.play(move).costSomething) {
                ASSERT_TRUE(match.undo());
            }
            ASSERT_EQ(everythingShown(*game), before);
            match.play(move);
        }
    }
}

TEST_P(EveryGame, LoadGivesTheStateThatWasSaved) {
    for (int round = 0; round < 300; ++round) {
        const auto game = randomGame();
        Match match(*game, {round % 3, round % 5});
        for (int moves = random_.below(40); moves > 0 && !match.isOver(); --moves) {
            match.play(randomMove());
        }
        const auto loaded = GetParam().make();
        const Match resumed = readRecord(TextFile("record", writeRecord(match)), *loaded);
        ASSERT_EQ(writeRecord(resumed), writeRecord(match));
        ASSERT_EQ(everythingShown(*loaded), everythingShown(*game));
    }
}

TEST_P(EveryGame, HintsWorkFromAnyPositionAndMatchFollowHints) {
    if (!hasHints()) {
        GTEST_SKIP() << "this game has no hints";
    }
    for (int round = 0; round < 200; ++round) {
        const auto game = randomGame();
        Match match(*game);
        for (int moves = random_.below(12); moves > 0 && !match.isOver(); --moves) {
            match.play(randomMove());
        }
        const auto twin = GetParam().make();
        readRecord(TextFile("record", writeRecord(match)), *twin);
        int hintsPlayed = 0;
        for (; !match.isOver(); ++hintsPlayed) {
            const Hint hint = match.hint();
            ASSERT_THAT(game->read(hint.move, "").moves, ElementsAre(hint.move));
            ASSERT_LE(hint.move.size() + hint.reason.size(), 70U) << "must fit on one line";
            ASSERT_TRUE(match.play(hint.move).costSomething);
        }
        ASSERT_EQ(twin->followHints(), hintsPlayed);
        ASSERT_EQ(everythingShown(*twin), everythingShown(*game));
    }
}

TEST_P(EveryGame, FollowHintsAgreesWithItsPlainVersion) {
    if (!hasHints()) {
        GTEST_SKIP() << "this game has no hints";
    }
    const auto game = randomGame();
    const int moves = game->Game::followHints();
    const std::string shown = everythingShown(*game);
    game->restart();
    EXPECT_EQ(game->followHints(), moves);
    EXPECT_EQ(everythingShown(*game), shown);
}

TEST_P(EveryGame, KeepsItsAnswerUntilTheEndAndThenTakesNoMove) {
    const auto game = randomGame();
    EXPECT_THROW(game->play("nonsense"), std::logic_error);
    while (game->state() == GameState::Playing) {
        ASSERT_EQ(game->view().answer, "");
        game->play(randomMove());
    }
    EXPECT_NE(game->view().answer, "");
    EXPECT_THROW(game->play(randomMove()), std::logic_error);
    if (hasHints()) {
        EXPECT_THROW(game->hint(), std::logic_error);
    }
}

TEST_P(OurGames, SaysToCallSetUpFirst) {
    const auto game = GetParam().make();
    const auto saysSo = ::testing::ThrowsMessage<std::logic_error>(HasSubstr("call setUp() first"));
    EXPECT_THAT([&] { game->setup(); }, saysSo);
    EXPECT_THAT([&] { game->restart(); }, saysSo);
    EXPECT_THAT([&] { game->play(randomMove()); }, saysSo);
    EXPECT_THAT([&] { game->state(); }, saysSo);
    EXPECT_THAT([&] { game->view(); }, saysSo);
    EXPECT_THAT([&] { game->hint(); }, saysSo);
    EXPECT_THAT([&] { game->followHints(); }, saysSo);
}

TEST_P(OurGames, AHintAndItsReplyNameTheSameSquare) {
    const auto game = randomGame();
    while (game->state() == GameState::Playing) {
        const Hint hint = game->hint();
        ASSERT_TRUE(hint.target);
        ASSERT_EQ(game->play(hint.move).target, hint.target);
    }
}

TEST_P(OurGames, ItsCellsAreThePictureThatItPrintsInTheLegendsColours) {
    const auto game = randomGame();
    const GameInfo info = game->info();
    for (bool wasOver = false; !wasOver;) {
        wasOver = game->state() != GameState::Playing;
        const View view = game->view();
        const std::vector<std::string> lines = split(wasOver ? view.answer : view.grid, "\n");
        std::vector<std::string> drawn(lines.size(), "  ");
        for (const Cell& cell : view.cells) {
            const int line = cell.square.row + 1;
            const int place = 2 * cell.square.column + 2;
            drawn.at(static_cast<std::size_t>(line))
                .replace(static_cast<std::size_t>(place), 2, {cell.character, cell.gap});
            for (const Symbol& symbol : info.symbols) {
                if (cell.note.empty() &&
                    symbol.characters.find(cell.character) != std::string::npos) {
                    ASSERT_EQ(cell.role, roleOf(symbol.style)) << cell.character;
                }
            }
        }
        for (std::size_t line = 0; line < lines.size(); ++line) {
            ASSERT_EQ(trim(drawn[line]), trim(lines[line]));
        }
        ASSERT_EQ(view.mode, GetParam().mode);
        if (!wasOver) {
            game->play(randomMove());
        }
    }
}

TEST_P(EveryGame, RulesFitTheHelpScreen) {
    const std::vector<std::string> lines = split(GetParam().make()->info().rules, "\n");
    EXPECT_LE(lines.size(), 9U);
    for (const std::string& line : lines) {
        EXPECT_LE(screenWidth(line), 79) << line;
    }
}

TEST_P(EveryGame, InputCutAtAnyByteEndsTheProgram) {
    for (int round = 0; round < 8; ++round) {
        std::string input =
            "\xEF\xBB\xBF"
            "3\r\n12\n";
        for (const char* command : {"help", "undo", "\x1B[A", "", "hint", "7"}) {
            input += randomMove() + "\r\n" + command + "\n";
        }
        Arguments arguments = {"--seed", std::to_string(round)};
        if (GetParam().mode == Mode::Puzzle) {
            arguments.emplace_back("--puzzle");
        }
        for (std::size_t size = 0; size <= input.size(); ++size) {
            const auto game = GetParam().make();
            const RunResult run = runGame(*game, arguments, input.substr(0, size));
            const bool started = run.out.find(game->info().prompt) != std::string::npos;
            const bool ended = started && game->state() != GameState::Playing;
            ASSERT_EQ(run.status, ended ? 0 : 1);
            ASSERT_EQ(countIn(run.err, ": input ended before the game did\n"), ended ? 0 : 1);
        }
    }
}

std::unique_ptr<Game> newFlashlightGame() {
    return std::make_unique<FlashlightGame>();
}

std::vector<Move> lavaMoves() {
    std::vector<Move> moves = {"-1 0", "3 5", "99999999999999999999 +1"};
    for (int tile = 0; tile < 50; ++tile) {
        moves.push_back(std::to_string(tile / 5) + " " + std::to_string(tile % 5));
    }
    return moves;
}

std::vector<Contestant> ourGames() {
    return {{"Lava", newLavaGame, Mode::Classic, lavaMoves()},
            {"LavaPuzzle", newLavaGame, Mode::Puzzle, lavaMoves()},
            {"Flashlight", newFlashlightGame, Mode::Classic, {"w", "a", "s", "d"}},
            {"FlashlightPuzzle", newFlashlightGame, Mode::Puzzle, {"w", "a", "s", "d"}}};
}

INSTANTIATE_TEST_SUITE_P(Games, OurGames, ::testing::ValuesIn(ourGames()));
// For a new game, copy this line with a name and a list of your own.
INSTANTIATE_TEST_SUITE_P(Games, EveryGame, ::testing::ValuesIn(ourGames()));

}  // namespace
}  // namespace gridgames
