// The hidden board, and the guesses that it takes to lose.
#include <algorithm>
#include <set>

#include "core/internal/Text.h"
#include "course/homework3/checks/LavaChecklist.h"

namespace course::homework3 {
namespace {

const Check HIDDEN_BOARD = {
    {"hidden-board", "A game ends with a hidden board that has rocks and exits.", 1, "answers",
     "Place the rocks and exits in the hidden array, and print that array after the loop in main."},
    [](LavaProgram& subject) {
        if (const std::optional<PlayedGame>& bad = subject.survey().badStart) {
            requireNoBreakdown(*bad);
        }
        if (!subject.survey().showsAnyHiddenBoard) {
            const PlayedGame& game = subject.outsideGame();
            throw failureAt(game, game.length(),
                            "Neither this game nor any other ended with a grid that had rocks and "
                            "exits on it.");
        }
    }};

// Those of which every tile is known.
std::vector<KnownBoard> wholeBoards(LavaProgram& subject) {
    std::vector<KnownBoard> boards;
    for (const KnownBoard& board : subject.survey().boards) {
        if (board.grid.count("XRE?") == setting(Rows) * setting(Columns)) {
            boards.push_back(board);
        }
    }
    if (boards.size() < 2) {
        throw lackOfBoards(
            "Too few games ended without lava, so too few whole boards could be learned.");
    }
    return boards;
}

// With the end of the game that it was learned from.
Failure failureOf(const KnownBoard& board, const std::string& sentence) {
    return {sentence, board.output};
}

const Check COUNTS = {
    {"counts", "Every board has exactly {so many rocks} and {so many exits}.", 1.5, "hidden-board",
     "What happens when a random tile is already taken? Count an item only once it is really "
     "placed, and start the count at 0."},
    [](LavaProgram& subject) {
        const std::vector<KnownBoard> boards = wholeBoards(subject);
        const auto isWrong = [](const KnownBoard& board) {
            return board.grid.count("R") != setting(Rocks) ||
                   board.grid.count("E") != setting(Exits);
        };
        const auto wrong = std::find_if(boards.begin(), boards.end(), isWrong);
        if (wrong != boards.end()) {
            throw failureOf(*wrong,
                            std::to_string(std::count_if(boards.begin(), boards.end(), isWrong)) +
                                " of " + std::to_string(boards.size()) +
                                " boards were wrong. This one has " +
                                gridgames::countOf(wrong->grid.count("R"), "rock") + " and " +
                                gridgames::countOf(wrong->grid.count("E"), "exit") + '.');
        }
    }};

std::size_t differentBoards(const BoardSurvey& survey) {
    std::set<std::vector<std::string>> boards;
    for (const KnownBoard& board : survey.boards) {
        boards.insert(board.grid.rows);
    }
    return boards.size();
}

const Check VARIES = {
    {"varies", "The board is different from one run to the next.", 1.5, "hidden-board",
     "Seed the random numbers once, at the start of main, with something that changes."},
    [](LavaProgram& subject) {
        const BoardSurvey& survey = subject.survey();
        if (survey.boards.size() < 2) {
            throw lackOfBoards("Too few boards could be learned.");
        }
        if (survey.isRepeatable && differentBoards(survey) == 1) {
            throw failureOf(survey.boards[0], "Each of " + std::to_string(survey.boards.size()) +
                                                  " runs had this same board.");
        }
    }};

// The first row or column in which no board has the symbol, or nothing.
std::string lineThatLacks(char symbol, const std::vector<KnownBoard>& boards) {
    std::set<int> rows;
    std::set<int> columns;
    for (const KnownBoard& board : boards) {
        for (const Position tile : everyTile()) {
            if (board.grid.at(tile) == symbol) {
                rows.insert(tile.row);
                columns.insert(tile.column);
            }
        }
    }
    for (const Position tile : everyTile()) {
        if (rows.count(tile.row) == 0) {
            return "row " + std::to_string(tile.row);
        }
        if (columns.count(tile.column) == 0) {
            return "column " + std::to_string(tile.column);
        }
    }
    return "";
}

// A place that stays bare on all the boards, as the end of a sentence. Or nothing.
std::string barePlaceOn(const std::vector<KnownBoard>& boards) {
    for (const char symbol : {ROCK, EXIT}) {
        if (const std::string line = lineThatLacks(symbol, boards); !line.empty()) {
            return line + (symbol == ROCK ? " never had a rock." : " never had an exit.");
        }
    }
    for (const Position tile : everyTile()) {
        if (std::none_of(boards.begin(), boards.end(), [tile](const KnownBoard& board) {
                return has("RE", {board.grid.at(tile)});
            })) {
            return "the tile in row " + std::to_string(tile.row) + " and column " +
                   std::to_string(tile.column) + " never had a rock or an exit.";
        }
    }
    return "";
}

// With a whole survey of fair boards, this fails by bad luck less than once in ten million times.
const Check EVERYWHERE = {
    {"everywhere", "Rocks and exits turn up in every row and column.", 0.5, "counts varies",
     "rand() % n gives 0 to n - 1. Which n do the rows need, and which the columns?"},
    [](LavaProgram& subject) {
        const std::vector<KnownBoard> boards = wholeBoards(subject);
        const std::string barePlace = barePlaceOn(boards);
        if (barePlace.empty()) {
            return;
        }
        if (static_cast<int>(std::min(boards.size(), differentBoards(subject.survey()))) <
            enoughBoards()) {
            throw lackOfBoards("There were too few different boards to tell.");
        }
        throw failureOf(boards[0], "On " + std::to_string(boards.size()) +
                                       " boards such as this, " + barePlace);
    }};

// If either kind of filler gives that many, then the count is right, and the other kind has a wrong
// cost.
const Check TEN_GUESSES = {
    {"ten-guesses", "The player has {guesses in words} guesses.", 1, "answers",
     "Look at the number that you start with, at the condition of the loop, and at each place that "
     "subtracts. A function can change main's count only through an &."},
    [](LavaProgram& subject) {
        if (subject.lostGame().length() != setting(GuessLimit)) {
            subject.stage({}).requireGuessesLeft(setting(GuessLimit));
        }
    }};

const Check LOST_BOARD = {
    {"lost-board", "A lost game ends with the hidden board.", 1, "hidden-board ten-guesses",
     "Print the hidden array after the loop, whichever way the game went."},
    [](LavaProgram& subject) {
        const PlayedGame game = subject.lostGameWithDryRows();
        requireNoBreakdown(game);
        if (game.finalBoard() != nullptr) {
            return;
        }
        if (game.lastGridAt(game.length()).count("L") > 0) {
            throw Uncheckable("The lava may have covered all that tells the two boards apart.",
                              "rock-lava outside-lava");
        }
        throw failureAt(game, game.length(),
                        "The game is lost, so the hidden board should be shown.");
    }};

}  // namespace

std::vector<Check> boardChecks() {
    return {HIDDEN_BOARD, COUNTS, VARIES, EVERYWHERE, TEN_GUESSES, LOST_BOARD};
}

}  // namespace course::homework3
