// That the program says something. The wording is the student's own, so messages are only compared
// with each other.
#include "course/homework3/checks/LavaChecklist.h"

#include "course/system/Strings.h"

namespace course::homework3 {
namespace {

// A message may share a line with the prompt for the column. So the bare prompt says nothing new.
bool isSaidIn(const Scenario& scenario, const std::string& message) {
    const Messages& said = scenario.lastOutput().messages;
    const auto next = said.lower_bound(message);
    return next != said.end() && startsWith(*next, message);
}

void requireItsOwnMessage(const Scenario& scenario, const std::vector<Scenario>& misses,
                          const std::string& what) {
    bool isOwn = false;
    for (const std::string& message : scenario.lastOutput().messages) {
        for (const Scenario& other : misses) {
            isOwn = isOwn || !isSaidIn(other, message);
        }
    }
    for (const Scenario& other : misses) {
        isOwn = isOwn && (&other == &scenario ||
                          other.lastOutput().messages != scenario.lastOutput().messages);
    }
    scenario.require(
        isOwn, scenario.lastTurn(),
        "The last guess is " + what +
            ". Your program said nothing about it, or the same as for another kind of guess.");
}

// The same turn of the same game with each kind of tile, so that nothing else differs.
Scenario thirdGuess(LavaProgram& subject, char symbol) {
    return subject.stage(inOrder({some(EMPTY, 2), some(symbol)}));
}

const Check MESSAGES = {
    {"messages", "An empty tile, a rock and lava each get a message of their own.", 0.75,
     "coordinates lava-floods rock-lava", "Tell the player what was on the tile, in each branch."},
    [](LavaProgram& subject) {
        const std::vector<Scenario> misses = {thirdGuess(subject, EMPTY), thirdGuess(subject, ROCK),
                                              thirdGuess(subject, LAVA)};
        requireItsOwnMessage(misses[0], misses, "an empty tile");
        requireItsOwnMessage(misses[1], misses, "a rock");
        requireItsOwnMessage(misses[2], misses, "lava");
    }};

const Check OUTSIDE_MESSAGE = {
    {"outside-message", "A guess outside the grid gets a message of its own.", 0.5,
     "answers coordinates messages outside-lava", "Tell the player that the attempt is forfeited."},
    [](LavaProgram& subject) {
        requireItsOwnMessage(subject.stage(some(BEYOND)),
                             subject.stageEach({some(EMPTY), some(ROCK)}), "outside the grid");
    }};

const Check BOUNDS = {
    {"bounds", "Each of the four sides of the grid is a bound.", 0.75, "coordinates",
     "Row {rows}, column {columns} and any negative number are outside, and one of them is "
     "enough."},
    [](LavaProgram& subject) {
        // Whatever is wrong with a guess far outside has been named already, so these are held to
        // that. But if that one too is taken for a tile, there is no bound at all.
        const Scenario usual = subject.stage(some(BEYOND));
        const std::vector<Scenario> misses = subject.stageEach({some(EMPTY), some(ROCK)});
        for (const Position beyond :
             Guesses{{setting(Rows), 2}, {2, setting(Columns)}, {-1, 2}, {2, -1}}) {
            const Scenario scenario = subject.stage({{BEYOND, isInner, beyond}});
            scenario.require(scenario.game().lastGridAt(1).rows == usual.game().lastGridAt(1).rows,
                             1, "That is just outside the grid, so nothing should change.");
            for (const Scenario& miss : misses) {
                scenario.require(
                    !scenario.isAnsweredLike(miss), 1,
                    "That is just outside the grid, but it was answered as a tile inside is.");
            }
            scenario.requireGuessesLeft(usual.guessesLeft());
            // A program may have one message for a bad row and another for a bad column.
            if (scenario.lastOutput().messages != usual.lastOutput().messages) {
                requireItsOwnMessage(scenario, misses, "just outside the grid");
            }
        }
    }};

Messages without(Messages messages, const Messages& others) {
    for (const std::string& other : others) {
        messages.erase(other);
    }
    return messages;
}

const Messages& lastWordsOf(const PlayedGame& game) {
    return game.at(game.length()).messages;
}

// What the last turn of a game says, beyond the same guess in mid-game and beyond another ending.
Messages ownWords(const PlayedGame& game, const Output& ordinary, const PlayedGame& other) {
    return without(without(lastWordsOf(game), ordinary.messages), lastWordsOf(other));
}

const Check ENDINGS = {
    {"endings", "The player is told of a win, and of a loss.", 1, "win ten-guesses",
     "After the loop, say one thing if an exit was found, and another if not."},
    [](LavaProgram& subject) {
        const Scenario won = subject.winAt(3);
        const PlayedGame& lost = subject.lostGame();
        won.require(
            !ownWords(won.game(), lost.at(3), lost).empty(), 3,
            "The game is won. Your program said nothing that it does not also say after a loss.");
        if (ownWords(lost, lost.at(3), won.game()).empty()) {
            throw failureAt(lost, lost.length(),
                            "The game is lost. Your program said nothing that it does not also say "
                            "after a win.");
        }
    }};

const Check LAST_WIN = {
    {"last-win", "An exit on the {guesses as a place} guess is a win.", 0.25, "answers endings",
     "Decide the ending by whether an exit was found, and not by the guesses that are left."},
    [](LavaProgram& subject) {
        const PlayedGame& lost = subject.lostGame();
        const Scenario won = subject.winAt(lost.length());
        const Messages ofLoss = ownWords(lost, lost.at(3), subject.winAt(3).game());
        won.require(
            !without(ofLoss, lastWordsOf(won.game())).empty(), won.lastTurn(),
            "The last guess found an exit, but your program said what it says after a loss.");
    }};

const Check LAVA_LOSS = {
    {"lava-loss", "A game that is lost to lava is called lost too.", 0.25,
     "endings last-lava lava-floods",
     "From 1, the count can jump to -1. Does your test for a loss cover that?"},
    [](LavaProgram& subject) {
        const Scenario lost = subject.lavaOnTheLastGuess();
        lost.requireGuessesLeft(0);  // A game that goes on has no ending to look at.
        lost.require(
            !ownWords(lost.game(), thirdGuess(subject, LAVA).lastOutput(), subject.winAt(3).game())
                 .empty(),
            lost.lastTurn(), "The game is lost, but your program did not say so.");
    }};

}  // namespace

std::vector<Check> messageChecks() {
    return {MESSAGES, OUTSIDE_MESSAGE, BOUNDS, ENDINGS, LAST_WIN, LAVA_LOSS};
}

}  // namespace course::homework3
