// The lava, and the edges of the grid.
#include "course/homework3/checks/LavaChecklist.h"

namespace course::homework3 {
namespace {

const Check EMPTY_FLOODS = {
    {"empty-floods", "An empty tile floods the bottom row.", 1.5, "coordinates",
     "Every column of the last row becomes {lava}, before the grid is printed. The last row is "
     "number {rows-1}."},
    [](LavaProgram& subject) {
        const Scenario scenario = subject.stage(some(EMPTY));
        const std::vector<Grid>& grids = scenario.game().at(1).grids;
        if (!grids.empty() && grids.back().at({setting(Rows) - 1, 0}) == UNSEEN) {
            throw Uncheckable("The bottom row was not shown.", "grid");
        }
        scenario.require(scenario.showsTheVisibleGrid(1), 1,
                         "That tile is empty, so the bottom row should now be lava.");
    }};

const Check EMPTY_COST = {
    {"empty-cost", "An empty tile costs one guess.", 0.5, "empty-floods ten-guesses",
     "For an empty tile, the count of guesses should fall by exactly one, and the function should "
     "return false."},
    [](LavaProgram& subject) { subject.requireCost({}, some(EMPTY), 1); }};

// As many as leave the upper half of the grid dry, and a row more.
int severalRows() {
    return std::min(4, setting(Rows) / 2 - 1);
}

const Check CLIMBS = {
    {"climbs", "Each further empty tile floods the next row up.", 1, "empty-floods",
     "The level of the lava must outlive the call. Is it passed by reference, all the way from "
     "main?"},
    [](LavaProgram& subject) {
        const Scenario scenario = subject.stage(some(EMPTY, severalRows()));
        for (int turn = 2; turn <= scenario.lastTurn(); ++turn) {
            scenario.require(scenario.showsTheLava(turn), turn,
                             "Each of those tiles is empty, so each should flood one more row.");
        }
    }};

// A high tile, but only on a board where those rows of lava will cover a rock and an exit.
bool hasMuchToCover(Position tile, const Grid& start) {
    const Grid covered = {{start.rows.end() - severalRows(), start.rows.end()}};
    return isHigh(tile, start) && covered.count("R") > 0 && covered.count("E") > 0;
}

const Check HIDDEN_LAVA = {
    {"hidden-lava", "The lava covers everything in the hidden board too.", 1, "climbs hidden-board",
     "Flood the row in both arrays, whatever its tiles hold."},
    [](LavaProgram& subject) {
        // Either ending will do, since a fault may keep the board from one of them.
        std::optional<Scenario> scenario;
        for (const Aims& ending : {Aims(), some(EXIT, 1, isHigh)}) {
            scenario =
                subject
                    .stageEach({inOrder({some(EMPTY, severalRows(), hasMuchToCover), ending}),
                                inOrder({some(EMPTY, severalRows()), ending})})
                    .front();
            if (scenario->game().finalBoard() != nullptr) {
                break;
            }
        }
        const int last = scenario->game().length();
        scenario->require(scenario->showsTheHiddenGrid(last), last,
                          "The hidden board should end with " + std::to_string(severalRows()) +
                              " rows of nothing but lava.");
    }};

const Check COVERS = {
    {"covers-rock", "The lava covers a rock that was found.", 0.25, "climbs rock-lava",
     "Flood the row in both arrays, whatever its tiles hold."},
    [](LavaProgram& subject) {
        const Scenario scenario =
            subject.stage(inOrder({some(ROCK, 1, inRow(setting(Rows) - 2)), some(EMPTY, 2)}));
        scenario.require(scenario.showsTheLava(3), 3,
                         "The lava has reached the rock that was found, and should cover it.");
    }};

// Two empty tiles flood an inner row, and then there is lava to guess.
Aims intoTheLava(char covered = EMPTY) {
    return inOrder({some(EMPTY, 2), some(LAVA, 1, [covered](Position tile, const Grid& start) {
                        return isInner(tile, start) && start.at(tile) == covered;
                    })});
}

const Check LAVA_FLOODS = {
    {"lava-floods", "Guessing lava floods one more row.", 0.75, "climbs hidden-lava",
     "The rules and the sample both raise the lava after {an lava}. Look at the tile as it is "
     "now."},
    [](LavaProgram& subject) {
        for (const Scenario& scenario :
             subject.stageEach({intoTheLava(), intoTheLava(ROCK), intoTheLava(EXIT)})) {
            scenario.require(
                scenario.showsTheVisibleGrid(3), 3,
                "That tile is lava now, whatever it was before. So one more row should flood.");
        }
    }};

const Check LAVA_COST = {
    {"lava-cost", "Guessing lava costs two guesses.", 0.75, "lava-floods ten-guesses",
     "Every tile of lava costs the guess itself, and one more."},
    [](LavaProgram& subject) {
        // First in the newest row of lava, and then deep under it.
        for (const int flooded : {2, 3}) {
            subject.requireCost(some(EMPTY, flooded), some(LAVA, 1, inRow(setting(Rows) - 2)), 2);
        }
        // If an empty tile costs two as well, that would hold with no lava at all.
        if (subject.stage(some(EMPTY)).guessesLeft() == subject.stage({}).guessesLeft() - 2) {
            const Scenario scenario = subject.stage(some(EMPTY, 2));
            scenario.require(scenario.showsTheLava(2), 2, "There is no lava to guess.");
        }
    }};

const Check LAST_LAVA = {
    {"last-lava", "Lava on the last guess ends the game.", 0.25, "lava-cost",
     "From 1, the count can jump to -1. Does your loop stop for that too?"},
    [](LavaProgram& subject) { subject.lavaOnTheLastGuess().requireGuessesLeft(0); }};

TileTest inColumn(int column) {
    return [column](Position tile, const Grid& start) {
        return tile.column == column && isInner({tile.row, 1}, start);
    };
}

const Check EDGES = {
    {"edges", "The first and last row and column can be guessed.", 0.75, "coordinates",
     "Rows 0 and {rows-1} and columns 0 and {columns-1} are inside the grid. Compare each < with "
     "<=."},
    [](LavaProgram& subject) {
        for (const TileTest& edge :
             {inRow(0), inRow(setting(Rows) - 1), inColumn(0), inColumn(setting(Columns) - 1)}) {
            subject.requireAHit(edge);
        }
    }};

const Check TOP_ROW = {
    {"top-row", "The lava can climb to the top row.", 0.25,
     "climbs edges hidden-lava ten-guesses empty-cost one-branch",
     "Enough empty tiles flood all {rows in words} rows, row 0 included, and no row beyond it."},
    [](LavaProgram& subject) {
        // Each guess is in the lowest row that is still dry.
        Aims aims;
        for (int row = setting(Rows) - 1; row >= 0; --row) {
            aims.push_back(anyTile(
                EMPTY, [row](Position tile, const Grid& /*start*/) { return tile.row == row; }));
        }
        const Scenario scenario = subject.stage(aims);
        for (int turn = 1; turn <= setting(Rows); ++turn) {
            scenario.require(
                scenario.showsTheLava(turn), turn,
                "Each of those tiles is empty and dry, so each should flood one more row.");
        }
    }};

}  // namespace

std::vector<Check> lavaChecks() {
    return {EMPTY_FLOODS, EMPTY_COST, CLIMBS,    HIDDEN_LAVA, COVERS,
            LAVA_FLOODS,  LAVA_COST,  LAST_LAVA, EDGES,       TOP_ROW};
}

}  // namespace course::homework3
