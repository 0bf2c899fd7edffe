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
            throw failureAt(
                game, setting(GuessLimit),
                "Neither this game nor any other ended with a grid that had rocks and exits on it.",
                {seenAt(game, game.length())});
        }
    }};

// Those of which every tile is known.
std::vector<Grid> wholeBoards(LavaProgram& subject) {
    std::vector<Grid> boards;
    for (const KnownBoard& board : subject.survey().boards) {
        if (board.grid.count("XRE?") == setting(Rows) * setting(Columns)) {
            boards.push_back(board.grid);
        }
    }
    if (boards.size() < 2) {
        throw lackOfBoards(
            "Too few games ended without lava, so too few whole boards could be learned.");
    }
    return boards;
}

const Check COUNTS = {
    {"counts", "Every board has exactly {so many rocks} and {so many exits}.", 1.5, "hidden-board",
     "What happens when a random tile is already taken? Count an item only once it is really "
     "placed, and start the count at 0."},
    [](LavaProgram& subject) {
        const std::vector<Grid> boards = wholeBoards(subject);
        const auto isWrong = [](const Grid& board) {
            return board.count("R") != setting(Rocks) || board.count("E") != setting(Exits);
        };
        const auto wrong = std::find_if(boards.begin(), boards.end(), isWrong);
        if (wrong != boards.end()) {
            throw Failure(std::to_string(std::count_if(boards.begin(), boards.end(), isWrong)) +
                          " of " + std::to_string(boards.size()) +
                          " boards were wrong. This one has " +
                          gridgames::countOf(wrong->count("R"), "rock") + " and " +
                          gridgames::countOf(wrong->count("E"), "exit") + '.' +
                          sideBySide({{"Your program", *wrong}}));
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
            throw Failure("Every run had this same board." +
                          sideBySide({{"Your program", survey.boards[0].grid}}));
        }
    }};

// The tiles that had one of the symbols on some board. The others are dots.
Grid everIn(const std::vector<Grid>& boards, const std::string& symbols) {
    Grid grid = gridFullOf('.');
    for (const Grid& board : boards) {
        for (const Position tile : everyTile()) {
            grid.set(tile, symbols.find(board.at(tile)) == std::string::npos ? grid.at(tile)
                                                                             : symbols[0]);
        }
    }
    return grid;
}

bool missesALine(const Grid& everSeen) {
    std::set<int> rows;
    std::set<int> columns;
    for (const Position tile : everyTile()) {
        if (everSeen.at(tile) != '.') {
            rows.insert(tile.row);
            columns.insert(tile.column);
        }
    }
    return rows.size() < height() || columns.size() < width();
}

// With a whole survey of fair boards, this fails by bad luck less than once in ten million times.
const Check EVERYWHERE = {
    {"everywhere", "Rocks and exits turn up in every row and column.", 0.5, "counts varies",
     "rand() % n gives 0 to n - 1. Which n do the rows need, and which the columns?"},
    [](LavaProgram& subject) {
        const std::vector<Grid> boards = wholeBoards(subject);
        const Grid rocks = everIn(boards, "R");
        const Grid exits = everIn(boards, "E");
        if (everIn(boards, "RE").count(".") == 0 && !missesALine(rocks) && !missesALine(exits)) {
            return;
        }
        if (static_cast<int>(std::min(boards.size(), differentBoards(subject.survey()))) <
            enoughBoards()) {
            throw lackOfBoards("There were too few different boards to tell.");
        }
        throw Failure("On " + std::to_string(boards.size()) +
                      " boards, the tiles with a dot never had one." +
                      sideBySide({{"Ever a rock", rocks}, {"Ever an exit", exits}}));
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
        const PlayedGame& game = subject.lostGame();
        requireNoBreakdown(game);
        if (game.finalBoard() == nullptr) {
            throw failureAt(game, game.length(),
                            "The game is lost, so the hidden board should be shown.",
                            {seenAt(game, game.length())});
        }
    }};

}  // namespace

std::vector<Check> boardChecks() {
    return {HIDDEN_BOARD, COUNTS, VARIES, EVERYWHERE, TEN_GUESSES, LOST_BOARD};
}

}  // namespace course::homework3
