// The banner, and the grids before the game has got anywhere.
#include <algorithm>

#include "check_homework/checks/Check.h"
#include "core/internal/Text.h"

namespace checker {
namespace {

using namespace gridgames;

// The first turn with a grid, or else -1.
int firstTurnWithGrid(const Played& game) {
    for (int turn = 0; turn <= game.turnsRead(); ++turn) {
        if (!game.at(turn).grids.empty()) {
            return turn;
        }
    }
    return -1;
}

bool hasSecrets(const Grid& grid) {
    return grid.count("RE") > 1;
}

void starts(Subject& subject) {
    if (subject.typist().firstGame().turnsRead() == 0) {
        requireNoTrouble(subject.typist().firstGame());
    }
}

// Nothing tells a name or an EUID from other words.
void hasBanner(Subject& subject) {
    const std::string text = lowerCase(subject.typist().firstGame().at(0).text);
    const bool hasEmail =
        text.find('@') != std::string::npos || text.find("mail") != std::string::npos;
    if (text.find("1030") == std::string::npos) {
        throw Failure{"The course number, 1030, was not printed before the first guess."};
    }
    if (!hasEmail) {
        throw Failure{"No email address was printed before the first guess."};
    }
}

void printsAGrid(Subject& subject) {
    const Played& game = subject.typist().firstGame();
    if (firstTurnWithGrid(game) >= 0) {
        return;
    }
    requireNoTrouble(game);
    const int turn = game.at(1).misshapen.empty() ? 0 : 1;
    const std::string& reply = game.at(1).text;
    if (game.at(1).misshapen.empty() && !hasRubbish(reply) &&
        split(reply, "\n").size() >= LavaBoard::ROWS) {
        throw Uncheckable{
            "The program prints something as tall as a grid, but the checker finds no rows of the "
            "letters X, R, E and L in it."};
    }
    throw failureAt(game, turn, "There was no grid of 10 rows with 5 tiles in each.",
                    {freshGrid(), seenAt(game, turn)});
}

void hasHeaders(Subject& subject) {
    const Played& game = subject.typist().firstGame();
    const bool endsWithAnExample = hasSecrets(seenAt(game, 0).grid) && !game.at(1).grids.empty();
    const int turn = endsWithAnExample ? 1 : firstTurnWithGrid(game);
    if (!game.at(turn).grids.back().hasHeaders) {
        throw failureAt(game, turn,
                        "The grid needs 0 to 4 above its columns, and 0 to 9 before its rows.",
                        {freshGrid()});
    }
}

// The sample shows a grid before the first guess, but the text does not ask for one.
void startsWithXs(Subject& subject) {
    const Played& game = subject.typist().firstGame();
    const std::vector<Grid>& grids = game.at(0).grids;
    const auto visible = std::find_if_not(grids.rbegin(), grids.rend(), hasSecrets);
    if (visible != grids.rend() && visible->rows != freshGrid().grid.rows) {
        throw failureAt(game, 0, "Before the first guess, every tile should be an X.",
                        {freshGrid(), {"Your program", *visible}});
    }
}

// The rules may come with an example. That is the same in every game, and no game ends with it.
bool isAnExample(const Grid& grid, Subject& subject) {
    const Played other = subject.typist().play(1, manyTimes(OUTSIDE));
    const auto isShownAt = [&](int turn) {
        const std::vector<Grid>& grids = other.at(turn).grids;
        return std::any_of(grids.begin(), grids.end(),
                           [&grid](const Grid& shown) { return shown.rows == grid.rows; });
    };
    return isShownAt(0) && !isShownAt(std::max(other.length(), 1));
}

void startsInSecret(Subject& subject) {
    const Played& game = subject.typist().firstGame();
    for (const Grid& grid : game.at(0).grids) {
        if (hasSecrets(grid) && !isAnExample(grid, subject)) {
            throw failureAt(game, 0, "Rocks and exits were shown before the first guess.",
                            {freshGrid(), {"Your program", grid}});
        }
    }
}

// Any one guess may hit a rock or an exit, which other checks are about. So several boards are
// tried, and it is enough that one of them `isRight`.
template <typename Test>
void requireOnSomeBoard(Subject& subject, Test isRight, const std::string& sentence) {
    std::optional<Played> game;
    for (int board = 0; board < 12; ++board) {
        game = subject.typist().play(board, {{1 + board % 3, 1 + board / 3 % 3}, {4, 4}});
        if (isRight(*game)) {
            return;
        }
        if (board >= 2 && game->turnsRead() <= 1) {
            requireNoTrouble(*game);
        }
    }
    throw failureAt(*game, 1, sentence, {seenAt(*game, 1)});
}

void answersAGuess(Subject& subject) {
    const auto goesOn = [](const Played& game) {
        return !game.at(1).grids.empty() && game.turnsRead() > 1;
    };
    requireOnSomeBoard(
        subject, goesOn,
        "On each of 12 boards, the first guess brought no grid, or no second guess was read.");
}

void keepsSecrets(Subject& subject) {
    const auto isSecret = [](const Played& game) { return game.hiddenBoardAt(1) == nullptr; };
    requireOnSomeBoard(
        subject, isSecret,
        "On each of 12 boards, the first guess showed rocks or exits that it had not found.");
}

}  // namespace

std::vector<Check> openingChecks() {
    return {{Topic::Starts,
             "It starts without crashing or getting stuck.",
             {},
             starts,
             "The fault is in what runs first: the banner, filling the arrays, or placing the "
             "rocks and exits."},
            {Topic::None,
             "It opens with the course and your details.",
             {Topic::Starts},
             hasBanner,
             "Print the department, the course number, your name, your EUID and your email first "
             "of all."},
            {Topic::Grid,
             "It prints a grid of 10 rows and 5 columns.",
             {Topic::Starts},
             printsAGrid,
             "Fill both arrays with X first. One loop goes over the rows, and another inside it "
             "over the columns."},
            {Topic::None,
             "The grid has its row and column numbers.",
             {Topic::Grid},
             hasHeaders,
             "Print one line of column numbers before the loop over the rows. Count from 0."},
            {Topic::FreshGrid,
             "The visible grid starts as all X.",
             {Topic::Grid},
             startsWithXs,
             "Rocks and exits go into the hidden array only, and there is no lava until a guess "
             "brings it."},
            {Topic::None,
             "The hidden board is not shown at the start.",
             {Topic::Grid},
             startsInSecret,
             "The sample shows it only for testing. Take that call out before you hand in."},
            {Topic::Answers,
             "A guess is read, the grid is shown, and the game goes on.",
             {Topic::FreshGrid},
             answersAGuess,
             "The loop in main reads a guess and prints the visible array. A miss must return "
             "false, on every path."},
            {Topic::Secrets,
             "The hidden board stays secret during the game.",
             {Topic::Answers},
             keepsSecrets,
             "Which array do you print inside the loop, and does a miss end the game?"}};
}

}  // namespace checker
