// The hidden board, and the ten guesses that it takes to lose.
#include <algorithm>
#include <set>

#include "check_homework/checks/Check.h"
#include "core/internal/Text.h"

namespace checker {
namespace {

using namespace gridgames;

std::set<std::vector<std::string>> differentBoards(const Survey& survey) {
    std::set<std::vector<std::string>> boards;
    for (const KnownBoard& board : survey.boards) {
        boards.insert(board.grid.rows);
    }
    return boards;
}

const std::vector<KnownBoard>& boardsOf(Subject& subject) {
    if (subject.survey().boards.size() < 2) {
        throw Uncheckable{
            "Too few games ended without lava, so too few whole boards could be learned."};
    }
    return subject.survey().boards;
}

void showsTheBoard(Subject& subject) {
    if (const std::optional<Played>& bad = subject.survey().badStart) {
        throw Failure{"On some boards the game does not start. " + bad->trouble()};
    }
    if (!subject.survey().showsAnyHiddenBoard) {
        const Played& game = subject.outsideGame();
        throw failureAt(
            game, GUESSES,
            "Neither this game nor any other ended with a grid that had rocks and exits on it.",
            {seenAt(game, game.length())});
    }
}

void hasTheCounts(Subject& subject) {
    const std::vector<KnownBoard>& boards = boardsOf(subject);
    const auto isWrong = [](const KnownBoard& board) {
        return board.grid.count("R") != LavaBoard::ROCKS ||
               board.grid.count("E") != LavaBoard::CLASSIC_EXITS;
    };
    const auto wrong = std::find_if(boards.begin(), boards.end(), isWrong);
    if (wrong != boards.end()) {
        throw failureAt(Played(wrong->shownBy, {}), GUESSES,
                        std::to_string(std::count_if(boards.begin(), boards.end(), isWrong)) +
                            " of " + std::to_string(boards.size()) +
                            " boards were wrong. This one has " +
                            countOf(wrong->grid.count("R"), "rock") + " and " +
                            countOf(wrong->grid.count("E"), "exit") + '.',
                        {{"Your program", wrong->grid}});
    }
}

void varies(Subject& subject) {
    const KnownBoard& first = boardsOf(subject).front();
    if (differentBoards(subject.survey()).size() > 1) {
        return;
    }
    // It may seed from a clock that the harness does not know, and that ticks only once a second.
    for (int tenth = 0; tenth < 11; ++tenth) {
        rest(100'000);
    }
    const Played later = subject.typist().play(first.number, first.shownBy);
    const Grid* const board = later.hiddenBoardAt(later.length());
    if (board == nullptr || board->rows == first.grid.rows) {
        throw Failure{"Every run had this same board." +
                      sideBySide({{"Your program", first.grid}})};
    }
}

bool missesALine(const Grid& everSeen) {
    std::string columns(LavaBoard::COLUMNS, '.');
    for (const std::string& row : everSeen.rows) {
        if (row.find_first_not_of('.') == std::string::npos) {
            return true;
        }
        std::transform(row.begin(), row.end(), columns.begin(), columns.begin(),
                       [](char one, char other) { return std::max(one, other); });
    }
    return columns.find('.') != std::string::npos;
}

// With 60 fair boards, the chance that this fails by bad luck is below one in ten million.
void reachesEverywhere(Subject& subject) {
    boardsOf(subject);
    const std::set<std::vector<std::string>> boards = differentBoards(subject.survey());
    if (boards.size() < 60) {
        throw Uncheckable{"There were too few different boards to tell."};
    }
    const auto everIn = [&boards](const std::string& marks) {
        Grid grid{std::vector<std::string>(LavaBoard::ROWS, std::string(LavaBoard::COLUMNS, '.'))};
        for (const std::vector<std::string>& rows : boards) {
            for (std::size_t row = 0; row < rows.size(); ++row) {
                for (std::size_t column = 0; column < rows[row].size(); ++column) {
                    char& mark = grid.rows[row][column];
                    mark = marks.find(rows[row][column]) == std::string::npos ? mark : marks[0];
                }
            }
        }
        return grid;
    };
    const Grid rocks = everIn("R");
    const Grid exits = everIn("E");
    if (everIn("RE").count(".") > 0 || missesALine(rocks) || missesALine(exits)) {
        throw Failure{"On " + std::to_string(boards.size()) +
                      " boards, the tiles with a dot never had one." +
                      sideBySide({{"Ever a rock", rocks}, {"Ever an exit", exits}})};
    }
}

// If either kind of guess gives ten, then the count is right, and the other kind has a wrong cost.
void allowsTen(Subject& subject) {
    const Played& outside = subject.outsideGame();
    if (outside.length() == GUESSES) {
        return;
    }
    if (subject.survey().boards.empty() || !subject.survey().isRepeatable) {
        throw Uncheckable{
            "Guesses outside the grid do not end the game after ten, and no others can be aimed."};
    }
    subject.stage(subject.fillers(GUESSES)).requireItsLength();
}

void lossShowsTheBoard(Subject& subject) {
    if (subject.outsideGame().hiddenBoardAt(GUESSES) != nullptr) {
        requireNoTrouble(subject.outsideGame());
        return;
    }
    const Scenario scenario = subject.stage(subject.fillers(GUESSES));
    scenario.require(scenario.game().hiddenBoardAt(GUESSES) != nullptr, GUESSES,
                     "The game is lost, so the hidden board should be shown.");
}

}  // namespace

std::vector<Check> boardChecks() {
    return {{Topic::Hidden,
             "A game ends with a hidden board that has rocks and exits.",
             {Topic::Secrets},
             showsTheBoard,
             "Place the rocks and exits in the hidden array, and print that array after the loop "
             "in main."},
            {Topic::Counts,
             "Every board has exactly 10 rocks and 5 exits.",
             {Topic::Hidden},
             hasTheCounts,
             "What happens when a random tile is already taken? Count an item only once it is "
             "really placed, and start the count at 0."},
            {Topic::Varies,
             "The board is different from one run to the next.",
             {Topic::Hidden},
             varies,
             "Seed the random numbers once, at the start of main, with something that changes."},
            {Topic::None,
             "Rocks and exits turn up in every row and column.",
             {Topic::Counts, Topic::Varies},
             reachesEverywhere,
             "rand() % n gives 0 to n - 1. Which n do the rows need, and which the columns?"},
            {Topic::TenGuesses,
             "The player has ten guesses.",
             {Topic::Hidden},
             allowsTen,
             "Look at the number that you start with, at the condition of the loop, and at each "
             "place that subtracts. A function can change main's count only through an &."},
            {Topic::LossBoard,
             "A lost game ends with the hidden board.",
             {Topic::TenGuesses},
             lossShowsTheBoard,
             "Print the hidden array after the loop, whichever way the game went."}};
}

}  // namespace checker
