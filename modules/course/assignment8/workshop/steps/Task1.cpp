// TASK 1: the three ADTs, and the function that asks for the settings.

#include <cstdlib>

#include "Expect.h"
#include "ExpectedBoard.h"
#include "FakeConsole.h"
#include "PlacementChecks.h"
#include "Settings.h"
#include "StepProtocol.h"
#include "course/runtime/Harness.h"

using namespace std;

namespace course {
namespace steps {

static void startsEmptyAndDark() {
    const Square square;
    expect("value() of a new square", NOTHING, square.value());
    expect("isLit() of a new square", false, square.isLit());
    expect("isFound() of a new square", false, square.isFound());
}

static void holdsAnItem() {
    Square square;
    square.placeItem();
    expect("value() after placeItem()", ITEM, square.value());
    expect("isLit() after placeItem()", false, square.isLit());
}

static void isLitAndDarkened() {
    Square square;
    square.light();
    expect("isLit() after light()", true, square.isLit());
    expect("value() of an empty square after light()", NOTHING, square.value());
    expect("isFound() of an empty square after light()", false, square.isFound());
    square.darken();
    expect("isLit() after light() and darken()", false, square.isLit());
}

static void knowsItsSize() {
    expect("looking at SIDE in Board.h", atoi(valueOfVariable(SIDE_VARIABLE)), SIDE);
    const Board board(1);
    for (const int row : {0, SIDE - 1, -1, SIDE}) {
        for (const int column : {0, SIDE - 1, -1, SIDE}) {
            const bool isOutside = row == -1 || row == SIDE || column == -1 || column == SIDE;
            expect("contains() with " + describe({row, column}), !isOutside,
                   board.contains(row, column));
        }
    }
}

// The later checks see the board through at(), so a swap there must not be blamed on them. Memory
// holds a grid row by row. Somebody may store it the other way on purpose, but then prints it so
// too.
static void expectRowThenColumn() {
    const Board board(MAX_ITEMS);
    string swapped;
    for (int index = 0; index < SIDE * SIDE; ++index) {
        const Square square = board.at(index % SIDE, index / SIDE);
        swapped.append(reinterpret_cast<const char*>(&square), sizeof square);
    }
    const string memory(reinterpret_cast<const char*>(&board), sizeof board);
    if (itemsOn(board).size() > 1 && memory.find(swapped) != string::npos &&
        !isSameText(ExpectedBoard(board).contents(), contentsOf(board))) {
        fail("at(row, column) on a board with items", "the square at that row and column",
             "the one with the row and the column swapped",
             "In at(), the first index of the grid is the row.");
    }
}

static void startsWithTheCentreLit() {
    const Board board(1);
    expect("flashlightRow() of a new board", CENTRE, board.flashlightRow());
    expect("flashlightColumn() of a new board", CENTRE, board.flashlightColumn());
    for (int row = 0; row < SIDE; ++row) {
        for (int column = 0; column < SIDE; ++column) {
            expect("isLit() of the square at " + describe({row, column}),
                   row == CENTRE && column == CENTRE, board.at(row, column).isLit());
        }
    }
    expectRowThenColumn();
}

static void printsItsContents() {
    for (const int items : {3, MAX_ITEMS}) {
        const Board board(items);
        expect("printContents()", ExpectedBoard(board).contents(), contentsOf(board));
    }
}

static void knowsTheKeys() {
    Board board(1);
    const Player player(&board);
    const struct {
        const char* keys;
        Direction direction;
    } meanings[] = {{"wW", Direction::Up},
                    {"aA", Direction::Left},
                    {"sS", Direction::Down},
                    {"dD", Direction::Right},
                    {"xq7 ", Direction::None}};
    for (const auto& meaning : meanings) {
        for (const char key : string(meaning.keys)) {
            expect(string("directionFor('") + key + "')", describe(meaning.direction),
                   describe(player.directionFor(key)));
        }
    }
}

static void expectPrinted(const string& typed, const string& words, int times) {
    if (countIn(printed(), words) != times) {
        fail("typing " + quotedLines(typed),
             '"' + words + "\" printed " + (times == 1 ? "once" : to_string(times) + " times"),
             printed());
    }
}

static void expectMoves(const string& typed, const vector<Direction>& moves, int refusals) {
    Board board(1);
    Player player(&board);
    resetConsole(typed);
    int call = 0;
    for (const Direction move : moves) {
        expect("typing " + quotedLines(typed) + ", then call number " + to_string(++call) +
                   " of askForMove()",
               describe(move), describe(player.askForMove()));
    }
    expectPrinted(typed, "Sorry, ", refusals);
}

static void readsMoves() {
    expectMoves("d\n", {Direction::Right}, 0);
    expectPrinted("d\n", "Move (w up, a left, s down, d right):", 1);
    expectMoves("w a\n\nS\n", {Direction::Up, Direction::Left, Direction::Down}, 0);
}

static void refusesWrongKeys() {
    expectMoves("x\nd\n", {Direction::Right}, 1);
    expectMoves("wax\nw x\n12\ns\n", {Direction::Down}, 3);
    expectMoves("a\n", {Direction::Left, Direction::None}, 0);
}

static void expectSettings(const string& typed, int items, int turns, int refusals) {
    resetConsole(typed);
    int seenItems = 0;
    int seenTurns = 0;
    const string tried = "typing " + quotedLines(typed) + ", then looking at ";
    expect(tried + "what askSettings() gives", true, askSettings(seenItems, seenTurns));
    expect(tried + "the items", items, seenItems);
    expect(tried + "the turns", turns, seenTurns);
    expectPrinted(typed, "Sorry, ", refusals);
}

static void asksForBothSettings() {
    expectSettings("3\n20\n", 3, 20, 0);
    expectPrinted("3\n20\n", "How many items should be hidden (1-" + to_string(MAX_ITEMS) + ")?",
                  1);
    expectPrinted("3\n20\n", "How many turns do you get (1-" + to_string(MAX_TURNS) + ")?", 1);
}

static void refusesNumbersOutOfRange() {
    expectSettings("1\n 1 \n", 1, 1, 0);
    string typed;
    for (const int number : {0, MAX_ITEMS + 1, MAX_ITEMS, -1, MAX_TURNS + 1, MAX_TURNS}) {
        typed += to_string(number) + '\n';
    }
    expectSettings(typed, MAX_ITEMS, MAX_TURNS, 4);
    expectPrinted(typed, "How many items", 3);
}

static void refusesLetters() {
    expectSettings("x\n3\nten\n20\n", 3, 20, 2);
    expectSettings("2.5\n4 items\n3\n\n20\n", 3, 20, 2);
}

static void stopsWhenTheInputEnds() {
    for (const char* const typed : {"", "3\n", "x\n"}) {
        resetConsole(typed);
        int items = 0;
        int turns = 0;
        expect("askSettings() when the input ends after " + quotedLines(typed), false,
               askSettings(items, turns));
    }
}

vector<Check> task1Checks() {
    return {
        {"A new square is empty and not lit.", startsEmptyAndDark,
         "Square::Square Square::value Square::isLit",
         "A member that the constructor leaves out holds rubbish. Each of the other functions "
         "gives what one member holds."},
        {"A square can hold an item.", holdsAnItem, "Square::placeItem Square::value",
         "Which member does value() report? placeItem() changes that one and no other."},
        {"A square can be lit and darkened.", isLitAndDarkened,
         "Square::light Square::darken Square::isLit",
         "light() and darken() change the member that isLit() reports. In an empty square they "
         "change nothing else. Mind = and ==."},
        {"A board has rows and columns 0 to {side-1}.", knowsItsSize, "Board::contains",
         "contains() tests both numbers at both ends. What is the last index in an array of SIDE?"},
        {"The light starts on the centre square.", startsWithTheCentreLit,
         "Board::at Board::flashlightRow Board::flashlightColumn Board::Board",
         "The constructor puts the light on the centre. The square itself must know that it is "
         "lit, and changing the copy from at() does not tell it."},
        {"A board hides every item, each on its own square.", hidesEachItemOnItsOwnSquare,
         "Board::Board Board::itemCount",
         "The constructor hides the items. What does its loop do when it draws a square that "
         "already has one? Could it draw a square that is outside the grid?"},
        {"The centre never holds an item.", keepsTheCentreEmpty, "Board::Board",
         "The light starts there. Treat that one square as you treat a square that is taken."},
        {"Every board is a new one.", makesANewBoardEachTime, "Board::Board",
         "Let rand() choose the squares. main() calls srand() once, and each further call would "
         "start the same numbers over."},
        {"Every square has the same chance of an item.", givesEverySquareTheSameChance,
         "Board::Board",
         "Can your random numbers reach both 0 and {side-1}? Do you leave out more than the centre "
         "itself? Sliding over from a taken square favours its neighbour."},
        {"A board prints its contents inside the wall.", printsItsContents, "Board::printContents",
         "printContents() prints with cout. One way is to let two loops run a step past each edge. "
         "Which of your functions knows whether a position is a square or wall?"},
        {"The keys w, a, s and d are directions.", knowsTheKeys,
         "Player::Player Player::directionFor",
         "directionFor() gives each of the four keys its own direction. Capitals count too."},
        {"The player reads moves, one key at a time.", readsMoves, "Player::askForMove",
         "askForMove() prints the prompt from Player.h, and lets keysOn() tidy each line. The keys "
         "that one call does not use must still be there for the next, so a local variable cannot "
         "keep them."},
        {"A wrong key or the end of input is no move.", refusesWrongKeys, "Player::askForMove",
         "In askForMove(), look at every key of the whole line before you use the first, and say "
         "\"Sorry, \" once a line. When getline() fails, asking again cannot help."},
        {"The game asks for the items, then the turns.", asksForBothSettings, "askSettings",
         "askSettings() asks the questions from Settings.h, letter for letter, and puts each "
         "answer in its own parameter."},
        {"A number out of range is asked for again.", refusesNumbersOutOfRange, "askSettings",
         "In askSettings(), 1 and the limit itself are allowed, and so are spaces around them. Any "
         "number of wrong answers may come in a row."},
        {"A letter in place of a number is asked for again.", refusesLetters, "askSettings",
         "When cin >> number meets a letter, it leaves the letter there and fails from then on. "
         "Take the whole line first. Is anything left on it after the number? Is it empty?"},
        {"The questions stop when the input ends.", stopsWhenTheInputEnds, "askSettings",
         "Once the input has ended, every read fails at once. Does the loop that askSettings() "
         "runs have a way out?"}};
}

}  // namespace steps
}  // namespace course
