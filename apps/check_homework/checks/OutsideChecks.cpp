// A guess outside the grid, and which tile a guess means.
#include "check_homework/checks/Check.h"

namespace checker {
namespace {

using namespace gridgames;

void bringsNoLava(Subject& subject) {
    const Played& game = subject.outsideGame();
    requireNoTrouble(game);
    for (int turn = 1; turn <= game.length(); ++turn) {
        if (seenAt(game, turn).grid.count("L") > 0) {
            throw failureAt(game, turn,
                            "That is outside the grid, so the lava should stay where it is.",
                            {freshGrid(), seenAt(game, turn)});
        }
    }
}

void costsOne(Subject& subject) {
    const Played& game = subject.outsideGame();
    const bool isShort =
        game.length() < GUESSES && game.turnsRead() < static_cast<int>(game.guesses().size());
    if (game.length() != GUESSES) {
        const int turn = isShort ? game.length() : GUESSES;
        throw failureAt(
            game, turn,
            std::string("Exactly ten such guesses should lose the game. Your program ") +
                (isShort ? "stopped sooner." : "went on."),
            {seenAt(game, turn)});
    }
}

void showsTheGrid(Subject& subject) {
    const Played& game = subject.outsideGame();
    if (seenAt(game, 1).grid.rows != freshGrid().grid.rows) {
        throw failureAt(game, 1,
                        "The visible grid should be shown after every guess, even this one.",
                        {freshGrid(), seenAt(game, 1)});
    }
}

// A program that swaps the two numbers, or counts from 1, finds something else than is on this
// tile.
bool tellsTheWaysApart(Position tile, const LavaBoard& start) {
    return isInner(tile, start) && tile.row < LavaBoard::COLUMNS - 1 &&
           start.hiddenAt({tile.column, tile.row}) != start.hiddenAt(tile) &&
           start.hiddenAt({tile.row - 1, tile.column - 1}) != start.hiddenAt(tile);
}

// One kind of tile that does what it should is proof enough. The others have checks of their own.
void takesTheRowFirst(Subject& subject) {
    for (const LavaOutcome outcome : {LavaOutcome::Empty, LavaOutcome::Exit, LavaOutcome::Rock}) {
        std::optional<Scenario> scenario;
        try {
            scenario = subject.stage({{outcome, tellsTheWaysApart}});
        } catch (const Failure&) {
            continue;
        }
        const bool isOver = scenario->game().hiddenBoardAt(1) != nullptr;
        if (outcome == LavaOutcome::Exit ? isOver : scenario->showsTheVisibleGrid(1)) {
            return;
        }
        scenario->require(outcome != LavaOutcome::Rock, 1,
                          "That tile is a rock, but your program did not find one there. Guesses "
                          "at an empty tile and at an exit missed their tiles too.");
    }
}

}  // namespace

std::vector<Check> outsideChecks() {
    return {{Topic::OutsideLava,
             "A guess outside the grid leaves the lava alone.",
             {Topic::Secrets},
             bringsNoLava,
             "Test the bounds before you look in an array, and leave the function at once."},
            {Topic::OutsideCost,
             "A guess outside the grid costs one guess.",
             {Topic::OutsideLava, Topic::LossBoard},
             costsOne,
             "That attempt is forfeited: subtract one, and do not ask again."},
            {Topic::None,
             "The grid is shown after a guess outside it.",
             {Topic::OutsideLava},
             showsTheGrid,
             "Print the visible array in main, after every guess, and not in some branches only."},
            {Topic::Coordinates,
             "A guess is the row and then the column, both from 0.",
             {Topic::Hidden},
             takesTheRowFirst,
             "If a guess does nothing yet, write that function next. In the sample, 9 4 is the "
             "bottom right tile, so x is the first index and y the second."}};
}

}  // namespace checker
