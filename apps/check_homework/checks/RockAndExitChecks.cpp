// Finding a rock, and finding an exit.
#include "check_homework/checks/Check.h"

namespace checker {
namespace {

using namespace gridgames;

void rockBringsNoLava(Subject& subject) {
    const Scenario scenario = subject.stage(some(LavaOutcome::Rock));
    scenario.require(scenario.showsTheLava(1), 1,
                     "That tile is a rock, so the grid should be shown without any lava.");
}

void rockStaysInView(Subject& subject) {
    const Scenario scenario = subject.stage(some(LavaOutcome::Rock, 2));
    scenario.require(scenario.showsTheVisibleGrid(1), 1,
                     "That tile is a rock, so the grid should now show an R there.");
    scenario.require(scenario.showsTheVisibleGrid(2), 2,
                     "Both tiles are rocks, so the grid should show both.");
}

void rockCostsOne(Subject& subject) {
    subject.stage(some(LavaOutcome::Rock) + subject.fillers(GUESSES - 1)).requireItsLength();
}

// A grid of nothing but X after the end is a new game, which a program is free to offer.
void requireTheEnd(const Scenario& scenario) {
    const int turn = scenario.lastTurn();
    const std::vector<Grid>& next = scenario.game().at(turn + 1).grids;
    const bool goesOn = !next.empty() && next.front().count("REL") > 0 &&
                        scenario.game().hiddenBoardAt(turn + 1) == nullptr;
    scenario.require(
        !goesOn, turn,
        "That tile is an exit, so the game should be over. Your program played another guess.");
}

void exitEndsTheGame(Subject& subject) {
    requireTheEnd(subject.stage(some(LavaOutcome::Exit)));
    requireTheEnd(subject.stage(subject.fillers(3) + some(LavaOutcome::Exit)));
}

void winShowsTheBoard(Subject& subject) {
    const Scenario scenario = subject.stage(some(LavaOutcome::Exit));
    scenario.require(
        scenario.showsTheHiddenGrid(1), 1,
        "That tile is an exit, so the game should end with the hidden board as it is.");
}

}  // namespace

std::vector<Check> rockAndExitChecks() {
    return {{Topic::RockLava,
             "A rock leaves the lava alone.",
             {Topic::Coordinates},
             rockBringsNoLava,
             "Raise the lava only for an empty tile and for lava, and not once a turn."},
            {Topic::RockShown,
             "A rock that was found stays in view.",
             {Topic::RockLava},
             rockStaysInView,
             "The visible array shows what has been discovered. Copy the rock into it."},
            {Topic::None,
             "A rock costs one guess.",
             {Topic::RockLava, Topic::LossBoard},
             rockCostsOne,
             "Follow the count of guesses through the branch for a rock. It should fall by exactly "
             "one."},
            {Topic::Win,
             "Finding an exit ends the game.",
             {Topic::Coordinates, Topic::TenGuesses},
             exitEndsTheGame,
             "Return true for an exit, and let the loop in main stop on that."},
            {Topic::None,
             "A won game ends with the hidden board.",
             {Topic::Win},
             winShowsTheBoard,
             "Print the hidden array after the loop, whichever way the game went. A win changes "
             "neither array."}};
}

}  // namespace checker
