// TASK 2: printing what the player sees.

#include "Expect.h"
#include "ExpectedBoard.h"
#include "FakeConsole.h"
#include "Referee.h"
#include "Settings.h"

using namespace std;

namespace course {
namespace steps {

static void showsItsValueOnlyWhenLit() {
    Square empty;
    expect("shown() of an empty square that is not lit", DARK, empty.shown());
    empty.light();
    expect("shown() of an empty square that is lit", NOTHING, empty.shown());
    empty.darken();
    expect("shown() of an empty square after light() and darken()", DARK, empty.shown());

    Square withItem;
    withItem.placeItem();
    expect("shown() of an item that has never been lit", DARK, withItem.shown());
    withItem.light();
    expect("shown() of an item that is lit", ITEM, withItem.shown());
}

static void drawsTheBorder() {
    const Board board(1);
    expect("printLit() of a new board", ExpectedBoard(board).picture(), pictureOf(board));
}

// Among so many boards, each of the eight squares under the border gets an item.
static void keepsUnfoundItemsSecret() {
    for (int round = 0; round < 200; ++round) {
        const Board board(MAX_ITEMS);
        expect("printLit() of a new board with " + to_string(MAX_ITEMS) + " items",
               ExpectedBoard(board).picture(), pictureOf(board));
    }
}

static void printsTheStatus() {
    for (const int items : {3, 10}) {
        Board board(items);
        expect("foundCount() of a new board", 0, board.foundCount());
        Player player(&board);
        const int turns = items + 17;
        const Referee referee(&board, &player, turns);
        resetConsole();
        referee.printStatus();
        expect("printStatus() of a new game", ExpectedBoard(board).status(0, turns), printed());
        expect("whether printStatus() ends its line", true, printed().back() == '\n');
    }
}

vector<Check> task2Checks() {
    return {{"A square keeps its value secret until it is lit.", showsItsValueOnlyWhenLit,
             "Square::shown", "shown() chooses between two answers."},
            {"The grid is dark, with a border around the light.", drawsTheBorder, "Board::printLit",
             "printLit() can start from the loops of printContents(). How many rows and columns is "
             "each position from the light? Four of the gaps are not spaces."},
            {"The border never shows {an item} that is not found.", keepsUnfoundItemsSecret,
             "Board::printLit",
             "value() tells the secret, and shown() keeps it. Which one does printLit() ask?"},
            {"The status line gives the place, finds and turn.", printsTheStatus,
             "Board::foundCount Referee::Referee Referee::printStatus",
             "Referee.h shows the line, letter for letter. Its numbers come from foundCount() and "
             "from the members that the referee's constructor sets."}};
}

}  // namespace steps
}  // namespace course
