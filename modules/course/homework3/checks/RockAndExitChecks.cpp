// Finding a rock, and finding an exit.
#include "course/homework3/checks/LavaChecklist.h"

namespace course::homework3 {
namespace {

const Check ROCK_LAVA = {
    {"rock-lava", "A rock leaves the lava alone.", 1, "coordinates",
     "Only an empty tile and lava raise it. Follow a rock from the guess to the grid."},
    [](LavaProgram& subject) {
        const Scenario scenario = subject.stage(some(ROCK));
        scenario.require(scenario.showsTheLava(1), 1,
                         "That tile is a rock, so the grid should be shown without any lava.");
        subject.requireLavaThatRises();
    }};

const Check ROCK_SHOWN = {
    {"rock-shown", "A rock that was found stays in view.", 1, "rock-lava",
     "The visible array shows what has been discovered, so it needs that rock too."},
    [](LavaProgram& subject) {
        const Scenario scenario = subject.stage(some(ROCK, 2, isHigh));
        for (const int turn : {1, 2}) {
            const Grid seen = scenario.game().lastGridAt(turn);
            bool showsAll = !seen.rows.empty();
            for (const Position tile : everyTile()) {
                showsAll = showsAll && (!scenario.game().hasGuessed(tile, turn) ||
                                        seen.at(tile) == ROCK || seen.at(tile) == OTHER_MARK);
            }
            scenario.require(
                showsAll, turn,
                withSettings("Each guess is a rock, so the grid should show {an rock} there."));
        }
    }};

const Check ROCK_COST = {{"rock-cost", "A rock costs one guess.", 0.5, "rock-lava ten-guesses",
                          "For a rock, the count of guesses should fall by exactly one, and the "
                          "function should return false."},
                         [](LavaProgram& subject) { subject.requireCost({}, some(ROCK), 1); }};

const Check WIN = {{"win", "Finding an exit ends the game.", 1, "answers coordinates",
                    "Return true for an exit, and let the loop in main stop on that."},
                   [](LavaProgram& subject) {
                       if (subject.lostGame().length() <= 2) {
                           throw Uncheckable("Even a game that finds no exit is over at once.",
                                             "answers ten-guesses");
                       }
                       for (const Scenario& scenario : {subject.winAt(1), subject.winAt(4)}) {
                           // One more may be the answer to "Again?", which a program is free to
                           // ask.
                           scenario.require(scenario.game().length() <= scenario.lastTurn() + 1,
                                            scenario.lastTurn(),
                                            "That tile is an exit, so the game should be over. "
                                            "Your program played more guesses.");
                       }
                   }};

const Check WON_BOARD = {
    {"won-board", "A won game ends with the hidden board.", 1, "win hidden-board",
     "Print the hidden array after the loop, whichever way the game went. A win changes neither "
     "array."},
    [](LavaProgram& subject) {
        const Scenario scenario = subject.stage(some(EXIT));
        scenario.require(
            scenario.showsTheHiddenGrid(scenario.game().length()), 1,
            "That tile is an exit, so the game should end with the hidden board as it is.");
    }};

}  // namespace

std::vector<Check> rockAndExitChecks() {
    return {ROCK_LAVA, ROCK_SHOWN, ROCK_COST, WIN, WON_BOARD};
}

}  // namespace course::homework3
