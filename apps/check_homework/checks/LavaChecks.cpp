// The lava, and the edges of the grid, which show by whether it rises.
#include "check_homework/checks/Check.h"

namespace checker {
namespace {

using namespace gridgames;

TileTest inRow(int row) {
    return [row](Position tile, const LavaBoard& /*start*/) {
        return tile.row == row && tile.column > 0 && tile.column < LavaBoard::COLUMNS - 1;
    };
}

TileTest inColumn(int column) {
    return [column](Position tile, const LavaBoard& start) {
        return tile.column == column && isInner({tile.row, 1}, start);
    };
}

TileTest wasOnce(char symbol) {
    return [symbol](Position tile, const LavaBoard& start) {
        return isInner(tile, start) && start.hiddenAt(tile) == symbol;
    };
}

// Two empty tiles flood an inner row, and then there is lava to guess.
std::vector<Aim> intoTheLava(char covered = LavaBoard::EMPTY) {
    return some(LavaOutcome::Empty, 2) + std::vector<Aim>{{LavaOutcome::Lava, wasOnce(covered)}};
}

void emptyFloods(Subject& subject) {
    const Scenario scenario = subject.stage(some(LavaOutcome::Empty));
    scenario.require(scenario.showsTheVisibleGrid(1), 1,
                     "That tile is empty, so the bottom row should now be lava.");
}

void lavaClimbs(Subject& subject) {
    const Scenario scenario = subject.stage(some(LavaOutcome::Empty, 6));
    for (int turn = 2; turn <= scenario.lastTurn(); ++turn) {
        scenario.require(scenario.showsTheVisibleGrid(turn), turn,
                         "Each of those tiles is empty, so each should flood one more row.");
    }
}

void emptyCostsOne(Subject& subject) {
    subject.stage(some(LavaOutcome::Empty) + subject.fillers(GUESSES - 1)).requireItsLength();
}

// Any inner tile, but only on a board where four rows of lava will cover a rock and an exit.
bool hasMuchToCover(Position tile, const LavaBoard& start) {
    std::string covered;
    for (int row = LavaBoard::ROWS - 4; row < LavaBoard::ROWS; ++row) {
        for (int column = 0; column < LavaBoard::COLUMNS; ++column) {
            covered += start.hiddenAt({row, column});
        }
    }
    return isInner(tile, start) && covered.find(LavaBoard::ROCK) != std::string::npos &&
           covered.find(LavaBoard::EXIT) != std::string::npos;
}

void floodsTheHiddenBoard(Subject& subject) {
    const std::vector<Aim> empties(4, {LavaOutcome::Empty, hasMuchToCover});
    const Scenario scenario = subject.stage(empties + subject.fillers(GUESSES - 4));
    scenario.require(scenario.showsTheHiddenGrid(GUESSES), GUESSES,
                     "The hidden board should end with four rows of nothing but lava.");
}

void coversAFoundRock(Subject& subject) {
    const Scenario scenario =
        subject.stage(std::vector<Aim>{{LavaOutcome::Rock, inRow(LavaBoard::ROWS - 2)}} +
                      some(LavaOutcome::Empty, 2));
    scenario.require(scenario.showsTheLava(3), 3,
                     "The lava has reached the rock that was found, and should cover it.");
}

void lavaFloods(Subject& subject) {
    for (const char covered : {LavaBoard::EMPTY, LavaBoard::ROCK, LavaBoard::EXIT}) {
        const Scenario scenario = subject.stage(intoTheLava(covered));
        scenario.require(
            scenario.showsTheVisibleGrid(3), 3,
            "That tile is lava now, whatever it was before. So one more row should flood.");
    }
}

// First in the newest row of lava, and then deep under it.
void lavaCostsTwo(Subject& subject) {
    const std::vector<Aim> lava = {{LavaOutcome::Lava, inRow(LavaBoard::ROWS - 2)}};
    for (const int flooded : {2, 4}) {
        subject
            .stage(some(LavaOutcome::Empty, flooded) + lava +
                   subject.fillers(GUESSES - flooded - 2))
            .requireItsLength();
    }
}

void lavaOnTheLastGuess(Subject& subject) {
    for (const int guessesLeft : {2, 1}) {
        subject.stage(subject.fillers(GUESSES - 2 - guessesLeft) + intoTheLava())
            .requireItsLength();
    }
}

void edgesAreInside(Subject& subject) {
    for (const TileTest& edge :
         {inRow(0), inRow(LavaBoard::ROWS - 1), inColumn(0), inColumn(LavaBoard::COLUMNS - 1)}) {
        const Scenario scenario = subject.stage({{LavaOutcome::Empty, edge}});
        scenario.require(scenario.showsTheVisibleGrid(1), 1,
                         "That is an empty tile on the edge of the grid, so the lava should rise.");
    }
}

// Each guess is in the lowest row that is still dry, up to the top one.
void reachesTheTop(Subject& subject) {
    std::vector<Aim> aims;
    for (int row = LavaBoard::ROWS - 1; row >= 0; --row) {
        aims.push_back({LavaOutcome::Empty, inRow(row)});
    }
    const Scenario scenario = subject.stage(aims);
    for (int turn = 1; turn <= GUESSES; ++turn) {
        scenario.require(
            scenario.showsTheLava(turn), turn,
            "Each of those tiles is empty and dry, so each should flood one more row.");
    }
}

}  // namespace

std::vector<Check> lavaChecks() {
    return {
        {Topic::EmptyLava,
         "An empty tile floods the bottom row.",
         {Topic::Coordinates},
         emptyFloods,
         "Every column of the last row becomes L, before the grid is printed. The last row is "
         "number 9."},
        {Topic::EmptyCost,
         "An empty tile costs one guess.",
         {Topic::EmptyLava, Topic::LossBoard},
         emptyCostsOne,
         "Follow the count of guesses through the branch for an empty tile. It should fall by "
         "exactly one."},
        {Topic::LavaClimbs,
         "Each further empty tile floods the next row up.",
         {Topic::EmptyCost},
         lavaClimbs,
         "The level of the lava must outlive the call. Is it passed by reference, all the way from "
         "main?"},
        {Topic::HiddenLava,
         "The lava covers everything in the hidden board too.",
         {Topic::LavaClimbs},
         floodsTheHiddenBoard,
         "Flood the row in both arrays, whatever its tiles hold."},
        {Topic::None,
         "The lava covers a rock that was found.",
         {Topic::HiddenLava, Topic::RockShown},
         coversAFoundRock,
         "Flood the row in both arrays, whatever its tiles hold."},
        {Topic::LavaLava,
         "Guessing lava floods one more row.",
         {Topic::HiddenLava},
         lavaFloods,
         "The rules and the sample both raise the lava after an L. Look at the tile as it is now."},
        {Topic::LavaCost,
         "Guessing lava costs two guesses.",
         {Topic::LavaLava},
         lavaCostsTwo,
         "Every tile of lava costs the guess itself, and one more."},
        {Topic::LastLava,
         "Lava on the last guess ends the game.",
         {Topic::LavaCost},
         lavaOnTheLastGuess,
         "From 1, the count can jump to -1. Does your loop stop for that too?"},
        {Topic::Edges,
         "The first and last row and column can be guessed.",
         {Topic::EmptyLava},
         edgesAreInside,
         "Rows 0 and 9 and columns 0 and 4 are inside the grid. Compare each < with <=."},
        {Topic::None,
         "The lava can climb to the top row.",
         {Topic::Edges, Topic::HiddenLava},
         reachesTheTop,
         "Ten empty tiles flood all ten rows, row 0 included, and no row beyond it."}};
}

}  // namespace checker
