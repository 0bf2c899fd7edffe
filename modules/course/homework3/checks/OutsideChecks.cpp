// A guess outside the grid, and which tile a guess means.
#include "course/homework3/checks/LavaChecklist.h"

namespace course::homework3 {
namespace {

// A program that asks again shows its lava only after a guess that it takes.
void requireNoFloodBeforeTheNextGuess(LavaProgram& subject) {
    const PlayedGame after = subject.bot().play(0, {outside(), {1, 1}});
    if (after.at(2).grids.empty()) {
        throw lackOfBoards("No grid was shown after such a guess.");
    }
    if (after.lastGridAt(2).count("L") > subject.bot().play(0, {{1, 1}}).lastGridAt(1).count("L")) {
        throw failureAt(after, 2, "The first guess is outside the grid, but it raised the lava.");
    }
}

const Check OUTSIDE_LAVA = {
    {"outside-lava", "A guess outside the grid leaves the lava alone.", 1, "answers",
     "Test the bounds before you look in an array, and leave the function at once."},
    [](LavaProgram& subject) {
        const PlayedGame& game = subject.outsideGame();
        requireNoBreakdown(game);
        bool hasAGrid = false;
        for (int turn = 1; turn <= game.length(); ++turn) {
            hasAGrid = hasAGrid || !game.at(turn).grids.empty();
            if (game.hasFlooded(turn)) {
                throw failureAt(game, turn,
                                "That is outside the grid, so the lava should stay where it is.");
            }
        }
        if (!hasAGrid) {
            requireNoFloodBeforeTheNextGuess(subject);
        }
        subject.requireLavaThatRises();
    }};

const Check OUTSIDE_COST = {
    {"outside-cost", "A guess outside the grid costs one guess.", 0.5,
     "answers outside-lava ten-guesses",
     "That attempt is forfeited: subtract one, and do not ask again."},
    [](LavaProgram& subject) {
        const PlayedGame& game = subject.outsideGame();
        const int allowed = subject.lostGame().length();
        if (allowed < 2 || allowed == mostGuesses()) {
            throw Uncheckable("The checker could not tell how many guesses the program allows.");
        }
        if (game.length() != allowed) {
            throw failureOfLength(game, allowed);
        }
    }};

const Check OUTSIDE_GRID = {
    {"outside-grid", "The grid is shown after a guess outside it.", 0.5, "answers outside-lava",
     "Print the visible array in main, after every guess, and not in some branches only."},
    [](LavaProgram& subject) {
        const PlayedGame& game = subject.outsideGame();
        if (game.at(1).grids.empty()) {
            throw failureAt(game, 1,
                            "The visible grid should be shown after every guess, even this one.");
        }
    }};

const Check COORDINATES = {
    {"coordinates", "A guess is the row and then the column, both from 0.", 1.5,
     "answers hidden-board",
     "What a guess finds is in the hidden array. The bottom right tile is {rows-1} {columns-1}, so "
     "x is the first index and y the second."},
    [](LavaProgram& subject) {
        subject.survey();  // That finds out how the program numbers its tiles.
        const InputFormat& format = subject.bot().format();
        const auto failureOfFormat = [&subject](const std::string& sentence) {
            return workedAround({sentence, subject.bot().play(0, {{3, 2}}).excerpt(1, 1)});
        };
        if (format.isOneNumber()) {
            throw failureOfFormat(
                withSettings("Your program reads a guess as one number, such as "
                             "{rows-1}{columns-1}. The assignment types the "
                             "row, a space and the column: {rows-1} {columns-1}."));
        }
        if (format.isColumnFirst || format.firstNumber != 0) {
            InputFormat onOneLine = format;
            onOneLine.form = "r c";
            throw failureOfFormat(
                "For the tile in row 3 and column 2, your program needs " +
                onOneLine.typed({3, 2}) +
                " where the assignment types 3 2. The other checks type guesses your way.");
        }
        subject.requireThatTilesDiffer();
        subject.requireAHit(isInner);
    }};

}  // namespace

std::vector<Check> outsideChecks() {
    return {OUTSIDE_LAVA, OUTSIDE_COST, OUTSIDE_GRID, COORDINATES};
}

}  // namespace course::homework3
