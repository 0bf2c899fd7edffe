// What the program says. The wording is the student's own, so messages are only compared with each
// other.
#include "check_homework/checks/Check.h"

namespace checker {
namespace {

using namespace gridgames;

Sayings without(Sayings sayings, const Sayings& others) {
    for (const std::string& other : others) {
        sayings.erase(other);
    }
    return sayings;
}

const Sayings& lastSaid(const Scenario& scenario) {
    return scenario.game().at(scenario.lastTurn()).sayings;
}

// The same turn of the same game with each kind of tile, so that nothing else differs.
Scenario thirdGuess(Subject& subject, const Aim& aim) {
    return subject.stage(some(LavaOutcome::Empty, 2) + std::vector<Aim>{aim});
}

std::vector<Scenario> eachKindOfMiss(Subject& subject) {
    return {thirdGuess(subject, {LavaOutcome::Empty}), thirdGuess(subject, {LavaOutcome::Rock}),
            thirdGuess(subject, {LavaOutcome::Lava})};
}

// A message may share a line with the prompt for the column. So the bare prompt says nothing new.
bool isSaidIn(const Scenario& scenario, const std::string& saying) {
    const auto next = lastSaid(scenario).lower_bound(saying);
    return next != lastSaid(scenario).end() && next->compare(0, saying.size(), saying) == 0;
}

void requireItsOwnMessage(const Scenario& scenario, const std::vector<Scenario>& misses,
                          const std::string& what) {
    bool isOwn = false;
    for (const std::string& saying : lastSaid(scenario)) {
        for (const Scenario& other : misses) {
            isOwn = isOwn || !isSaidIn(other, saying);
        }
    }
    for (const Scenario& other : misses) {
        isOwn = isOwn && (&other == &scenario || lastSaid(other) != lastSaid(scenario));
    }
    scenario.require(
        isOwn, scenario.lastTurn(),
        "The last guess is " + what +
            ". Your program said nothing about it, or the same as for another kind of guess.");
}

void tellsEachMiss(Subject& subject) {
    const std::vector<Scenario> misses = eachKindOfMiss(subject);
    requireItsOwnMessage(misses[0], misses, "an empty tile");
    requireItsOwnMessage(misses[1], misses, "a rock");
    requireItsOwnMessage(misses[2], misses, "lava");
}

void tellsOfOutside(Subject& subject) {
    requireItsOwnMessage(thirdGuess(subject, {LavaOutcome::Outside}), eachKindOfMiss(subject),
                         "outside the grid");
}

// A program may have one message for a bad row and another for a bad column.
void hasFourBounds(Subject& subject) {
    const std::vector<Scenario> misses = eachKindOfMiss(subject);
    for (const Position beyond : {Position{LavaBoard::ROWS, 2}, Position{2, LavaBoard::COLUMNS},
                                  Position{-1, 2}, Position{2, -1}}) {
        const Aim aim = {LavaOutcome::Outside, isInner, beyond};
        const Scenario scenario = thirdGuess(subject, aim);
        scenario.require(scenario.game().at(3).grids.empty() || scenario.showsTheVisibleGrid(3), 3,
                         "The last guess is just outside the grid, so nothing should change.");
        requireItsOwnMessage(scenario, misses, "just outside the grid");
        subject.stage(std::vector<Aim>{aim} + subject.fillers(GUESSES - 1)).requireItsLength();
    }
}

Scenario win(Subject& subject, int turn) {
    return subject.stage(subject.fillers(turn - 1) + some(LavaOutcome::Exit));
}

// What the last turn of a lost game says, beyond the same guess in mid-game and beyond a win.
Sayings wordsOfLoss(Subject& subject, const Scenario& loss, const Sayings& ordinary) {
    return without(without(lastSaid(loss), ordinary), lastSaid(win(subject, 3)));
}

void tellsTheEndings(Subject& subject) {
    const Scenario loss = subject.stage(subject.fillers(GUESSES));
    const Scenario won = win(subject, 3);
    const Sayings& ordinary = loss.game().at(3).sayings;
    won.require(
        !without(without(lastSaid(won), ordinary), lastSaid(loss)).empty(), 3,
        "The game is won. Your program said nothing that it does not also say after a loss.");
    loss.require(
        !wordsOfLoss(subject, loss, ordinary).empty(), GUESSES,
        "The game is lost. Your program said nothing that it does not also say after a win.");
}

void lastGuessCanWin(Subject& subject) {
    const Scenario loss = subject.stage(subject.fillers(GUESSES));
    const Scenario won = win(subject, GUESSES);
    const Sayings ofLoss = wordsOfLoss(subject, loss, loss.game().at(3).sayings);
    won.require(!without(ofLoss, lastSaid(won)).empty(), GUESSES,
                "The tenth guess found an exit, but your program said what it says after a loss.");
}

void tellsOfALossByLava(Subject& subject) {
    const Scenario loss = subject.stage(subject.fillers(GUESSES - 3) + some(LavaOutcome::Empty, 2) +
                                        some(LavaOutcome::Lava));
    const Sayings ordinary = lastSaid(thirdGuess(subject, {LavaOutcome::Lava}));
    loss.require(!wordsOfLoss(subject, loss, ordinary).empty(), GUESSES,
                 "The game is lost, but your program did not say so.");
}

}  // namespace

std::vector<Check> messageChecks() {
    return {
        {Topic::Messages,
         "An empty tile, a rock and lava each get a message of their own.",
         {Topic::LavaLava, Topic::RockLava},
         tellsEachMiss,
         "Tell the player what was on the tile, in each branch."},
        {Topic::OutsideMessage,
         "A guess outside the grid gets a message of its own.",
         {Topic::Messages, Topic::OutsideCost},
         tellsOfOutside,
         "Tell the player that the attempt is forfeited."},
        {Topic::None,
         "Each of the four sides of the grid is a bound.",
         {Topic::OutsideMessage},
         hasFourBounds,
         "Row 10, column 5 and any negative number are outside, and one of them is enough."},
        {Topic::Endings,
         "The player is told of a win, and of a loss.",
         {Topic::Win, Topic::LossBoard},
         tellsTheEndings,
         "After the loop, say one thing if an exit was found, and another if not."},
        {Topic::None,
         "An exit on the tenth guess is a win.",
         {Topic::Endings},
         lastGuessCanWin,
         "Decide the ending by whether an exit was found, and not by the guesses that are left."},
        {Topic::None,
         "A game that is lost to lava is called lost too.",
         {Topic::Endings, Topic::LastLava},
         tellsOfALossByLava,
         "From 1, the count can jump to -1. Does your test for a loss cover that?"}};
}

}  // namespace checker
