#include <set>
#include <sstream>

#include "core/internal/Text.h"
#include "support/SeededProgram.h"

int playHomework(unsigned seed);  // In SeededHomework.cpp.

namespace gridgames {
namespace {

// Without the opening box, which holds the student's own details.
std::string comparable(const std::string& out) {
    return linesFrom("  0 1 2 3 4", out);
}

RunResult playOneFile(unsigned seed, const std::string& input) {
    return runSeeded(playHomework, seed, input);
}

// Ten guesses outside the grid lose with no lava, so the last grid printed is the whole board.
std::string boardFor(unsigned seed) {
    const std::string out = playOneFile(seed, repeat("-1 -1\n", 10)).out;
    return out.substr(out.rfind("  0 1 2 3 4"));
}

TEST(Homework, PlaysLikeTheFullGameOnHundredsOfBoards) {
    Random random(3);
    std::set<std::string> boards;
    int wins = 0;
    for (unsigned seed = 1; seed <= 400; ++seed) {
        const std::string board = boardFor(seed);
        ASSERT_EQ(countIn(board, "R"), 10);
        ASSERT_EQ(countIn(board, "E"), 5);
        boards.insert(board);
        std::string input;
        for (int guess = 0; guess < 10; ++guess) {
            input +=
                std::to_string(random.below(12) - 1) + " " + std::to_string(random.below(6)) + "\n";
        }
        const RunResult oneFile = playOneFile(seed, input);
        ASSERT_EQ(oneFile.status, 0);
        ASSERT_EQ(comparable(oneFile.out), comparable(runOnBoard(*newLavaGame(), board, input).out))
            << seed;
        wins += countIn(oneFile.out, "YOU WON!");
    }
    EXPECT_EQ(boards.size(), 400U);
    EXPECT_GT(wins, 50);
    EXPECT_LT(wins, 350);
}

TEST(Homework, TheDesignDocumentsExamplesAreRight) {
    const std::string page = replaceAll(contentsOf("../docs/algorithm.md"), "\r", "");
    const std::size_t gridStart = page.find("      0 1 2 3 4");
    const std::string board = page.substr(gridStart, page.find("\n\n", gridStart) - gridStart);
    EXPECT_EQ(countIn(board, "R"), 10);
    EXPECT_EQ(countIn(board, "E"), 5);

    // Each line of a worked table is a guess, a word, the guesses left and the lava level.
    std::optional<LavaReferee> referee;
    std::vector<GameState> endings;
    for (const std::string& line : split(page.substr(gridStart + board.size()), "\n")) {
        if (line.compare(0, 9, "    Guess") == 0) {
            referee.emplace(lavaBoard(board), Mode::Classic);
        } else if (line.compare(0, 4, "    ") == 0) {
            referee.value().play({line[4] - '0', line[6] - '0'});
            const std::string sums = replaceAll(line.substr(21), "  ", "|");
            const std::vector<std::string> cells = split(sums, "|");
            EXPECT_THAT(trim(cells.at(0)),
                        EndsWith(std::to_string(referee->knowledge().guessesLeft)))
                << line;
            EXPECT_EQ(std::stoi(cells.at(1)), 10 - referee->board().dryRows()) << line;
            if (referee->state() != GameState::Playing) {
                endings.push_back(referee->state());
            }
        }
    }
    EXPECT_THAT(endings, ElementsAre(GameState::Won, GameState::Lost));
}

TEST(Homework, OpensWithTheBoxAndNeverRevealsTheBoardEarly) {
    const RunResult play = playOneFile(1, "");
    EXPECT_THAT(play.out, StartsWith("+---"));
    EXPECT_THAT(play.out, HasSubstr(" CSCE 1030 - Computer Science I "));
    EXPECT_EQ(countIn(play.out, "  0 1 2 3 4\n"), 1);
    EXPECT_EQ(countIn(play.out, " X X X X X\n"), 10);
}

TEST(Homework, DrawsTheSameBoxAsTheFullGame) {
    std::ostringstream box;
    printBanner({"Student Name", "EUID", "euid@my.unt.edu"}, box);
    EXPECT_THAT(playOneFile(1, "").out, StartsWith(box.str()));
}

TEST(Homework, AsksAgainAfterNonsenseAndStopsAtTheEndOfInput) {
    const RunResult play = playOneFile(1, "a b\n9.4\n-1 0");
    EXPECT_EQ(countIn(play.out, "Sorry, "), 2);
    EXPECT_THAT(play.out, HasSubstr("9 Guesses left."));
    EXPECT_THAT(play.out, Not(HasSubstr("LOST")));
    EXPECT_EQ(play.status, 1);
}

}  // namespace
}  // namespace gridgames
