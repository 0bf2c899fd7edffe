#include "PlacementChecks.h"

#include <cstdlib>
#include <set>

#include "Expect.h"
#include "ExpectedBoard.h"
#include "FakeConsole.h"
#include "Settings.h"

using namespace std;

namespace course {
namespace steps {

void hidesEachItemOnItsOwnSquare() {
    for (int round = 0; round < 200; ++round) {
        for (const int items : {1, 2, 10, MAX_ITEMS}) {
            resetConsole();
            const Board board(items);
            const string call = "Board(" + to_string(items) + ")";
            expect("counting the squares of a " + call + " whose value() is '" + ITEM + "'", items,
                   static_cast<int>(itemsOn(board).size()));
            expect("itemCount() of a " + call, items, board.itemCount());
        }
    }
}

void keepsTheCentreEmpty() {
    for (int round = 0; round < 1000; ++round) {
        resetConsole();
        expect("value() of the centre square, on many boards", NOTHING,
               Board(MAX_ITEMS).at(CENTRE, CENTRE).value());
    }
}

string& firstPlaceOfAnItem() {
    static string place;
    return place;
}

void makesANewBoardEachTime() {
    firstPlaceOfAnItem() = describe(ExpectedBoard(Board(1)).items[0]);
    const int BOARDS = 100;
    set<string> different;
    for (int round = 0; round < BOARDS; ++round) {
        resetConsole();
        different.insert(ExpectedBoard(Board(MAX_ITEMS)).contents());
    }
    expect("counting the different boards among 100 of " + to_string(MAX_ITEMS) + " items", BOARDS,
           static_cast<int>(different.size()));
}

void givesEverySquareTheSameChance() {
    // A fair count is 500, give or take 21. It is 150 out less than once in 100 million runs.
    const int FAIR = 500;
    const int BOARDS = FAIR * (SIDE * SIDE - 1) / MAX_ITEMS;
    const int LEEWAY = 150;
    int counts[SIDE][SIDE] = {};
    for (int round = 0; round < BOARDS; ++round) {
        resetConsole();
        for (const Spot item : itemsOn(Board(MAX_ITEMS))) {
            ++counts[item.row][item.column];
        }
    }
    for (int row = 0; row < SIDE; ++row) {
        for (int column = 0; column < SIDE; ++column) {
            const bool isCentre = row == CENTRE && column == CENTRE;
            if (!isCentre && abs(counts[row][column] - FAIR) > LEEWAY) {
                fail("counting the items on " + describe({row, column}) + " of " +
                         to_string(BOARDS) + " boards",
                     "about " + to_string(FAIR), to_string(counts[row][column]));
            }
        }
    }
}

}  // namespace steps
}  // namespace course
