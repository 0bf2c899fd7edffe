// TASK 3: moving the light, and keeping what it finds.

#include <cstdlib>

#include "Expect.h"
#include "ExpectedBoard.h"
#include "FakeConsole.h"
#include "Referee.h"
#include "Settings.h"

using namespace std;

namespace course {
namespace steps {

struct Step {
    Direction direction;
    int rows;
    int columns;
};

const Step UP = {Direction::Up, -1, 0};
const Step LEFT = {Direction::Left, 0, -1};
const Step DOWN = {Direction::Down, 1, 0};
const Step RIGHT = {Direction::Right, 0, 1};

static Spot after(Spot spot, Step step) {
    return {spot.row + step.rows, spot.column + step.columns};
}

static void point(Board& board, ExpectedBoard& model, Spot spot) {
    board.pointFlashlightAt(spot.row, spot.column);
    model.moveLightTo(spot);
}

static void lightsOneSquare() {
    Board board(1);
    Spot before = {CENTRE, CENTRE};
    for (const Spot spot : {Spot{2, SIDE - 4}, Spot{SIDE - 1, 0}}) {
        board.pointFlashlightAt(spot.row, spot.column);
        const string tried = "pointFlashlightAt() " + describe(spot) + ", then ";
        expect(tried + "asking where the light is", describe(spot), describe(lightOn(board)));
        if (board.at(spot.column, spot.row).isLit()) {
            fail(tried + "looking for the lit square", describe(spot),
                 describe({spot.column, spot.row}),
                 "In pointFlashlightAt(), the first index of the grid is the row.");
        }
        expect(tried + "isLit() there", true, board.at(spot.row, spot.column).isLit());
        expect(tried + "isLit() of the square that it left", false,
               board.at(before.row, before.column).isLit());
        before = spot;
    }
}

static void expectMove(Spot from, Step step, bool isPossible) {
    Board board(1);
    Player player(&board);
    board.pointFlashlightAt(from.row, from.column);
    const bool hasMoved = player.move(step.direction);
    const Spot to = isPossible ? after(from, step) : from;
    const string tried =
        "move(" + describe(step.direction) + ") from " + describe(from) + ", then ";
    expect(tried + "asking where the light is", describe(to), describe(lightOn(board)));
    expect(tried + "looking at what it gave", isPossible, hasMoved);
    expect(tried + "isLit() of the light's square", true, board.at(to.row, to.column).isLit());
}

static void movesEachWay() {
    for (const Spot from : {Spot{CENTRE, CENTRE}, Spot{1, SIDE - 2}, Spot{SIDE - 2, 1}}) {
        for (const Step step : {UP, LEFT, DOWN, RIGHT}) {
            expectMove(from, step, true);
        }
    }
}

static void stopsAtTheWall() {
    expectMove({CENTRE, 0}, LEFT, false);
    expectMove({CENTRE, SIDE - 1}, RIGHT, false);
    expectMove({0, CENTRE}, UP, false);
    expectMove({SIDE - 1, CENTRE}, DOWN, false);
    expectMove({0, 0}, RIGHT, true);
    expectMove({SIDE - 1, SIDE - 1}, UP, true);
}

static void remembersAFind() {
    Square square;
    square.placeItem();
    expect("isFound() of an item that has never been lit", false, square.isFound());
    square.light();
    expect("isFound() of an item that is lit", true, square.isFound());
    square.darken();
    expect("isFound() of an item after light() and darken()", true, square.isFound());
    expect("shown() of an item after light() and darken()", ITEM, square.shown());
}

// Only the items count here, so that a slip elsewhere in the picture is left to its own check.
static void expectFinds(const string& tried, const Board& board, const ExpectedBoard& model) {
    const int finds = static_cast<int>(model.found.size());
    if (countIn(pictureOf(board), {ITEM}) != finds) {
        fail(tried + ", then printLit()", model.picture(), pictureOf(board));
    }
    expect(tried + ", then foundCount()", finds, board.foundCount());
}

static Spot farFrom(Spot spot) {
    return {(spot.row + CENTRE) % SIDE, (spot.column + CENTRE) % SIDE};
}

static void keepsFindsInView() {
    for (int round = 0; round < 50; ++round) {
        Board board(1);
        ExpectedBoard model(board);
        point(board, model, model.items[0]);
        expectFinds("lighting an item", board, model);
        point(board, model, farFrom(model.items[0]));
        expectFinds("lighting an item and leaving it", board, model);
    }
}

static void findsAnItemOnlyOnce() {
    Board board(1);
    ExpectedBoard model(board);
    const Spot item = model.items[0];
    for (int visit = 1; visit <= 3; ++visit) {
        const string tried = "visit " + to_string(visit) + " to one item";
        point(board, model, item);
        expectFinds(tried, board, model);
        point(board, model, farFrom(item));
        expectFinds(tried + ", leaving it again", board, model);
    }
}

static void showsFindsThroughTheBorder() {
    for (int round = 0; round < 50; ++round) {
        Board board(1);
        ExpectedBoard model(board);
        const Spot item = model.items[0];
        point(board, model, item);
        for (int row = max(item.row - 1, 0); row < min(item.row + 2, SIDE); ++row) {
            for (int column = max(item.column - 1, 0); column < min(item.column + 2, SIDE);
                 ++column) {
                point(board, model, {row, column});
                expectFinds("lighting a square next to a found item", board, model);
            }
        }
    }
}

static void drawsEveryPosition() {
    Board board(MAX_ITEMS);
    ExpectedBoard model(board);
    for (int row = 0; row < SIDE; ++row) {
        for (int column = 0; column < SIDE; ++column) {
            point(board, model, {row, column});
            expect(
                "lighting each square in turn up to " + describe(model.light) + ", then printLit()",
                model.picture(), pictureOf(board));
        }
    }
    expect("foundCount() after that", MAX_ITEMS, board.foundCount());
    expect("printContents() after that", model.contents(), contentsOf(board));
}

static string describe(Outcome outcome) {
    if (outcome == Outcome::HitWall) {
        return "Outcome::HitWall";
    }
    return outcome == Outcome::FoundItem ? "Outcome::FoundItem" : "Outcome::Moved";
}

static void countsTurnsAndFinds() {
    const int TURNS = 1000;
    Board board(MAX_ITEMS);
    ExpectedBoard model(board);
    Player player(&board);
    Referee referee(&board, &player, TURNS);
    int turnsUsed = 0;
    // Along each wall and back, so that it bumps into them and comes to some items twice.
    for (const Step step : {UP, LEFT, DOWN, UP, RIGHT, LEFT, DOWN, RIGHT, UP, DOWN, LEFT}) {
        for (int repeat = 0; repeat < SIDE && model.found.size() < model.items.size(); ++repeat) {
            const string tried =
                "play(" + describe(step.direction) + ") from " + describe(model.light);
            const Spot to = after(model.light, step);
            const size_t foundBefore = model.found.size();
            Outcome outcome = Outcome::HitWall;
            if (min(to.row, to.column) >= 0 && max(to.row, to.column) < SIDE) {
                model.moveLightTo(to);
                ++turnsUsed;
                outcome = model.found.size() > foundBefore ? Outcome::FoundItem : Outcome::Moved;
            }
            const Outcome given = referee.play(step.direction);
            if (describe(lightOn(board)) == describe(after(to, step))) {
                fail(tried + ", then asking where the light is", describe(to),
                     describe(lightOn(board)),
                     "The light moved two squares. Each call of move() moves it, even one inside "
                     "an if.");
            }
            expect(tried + ", then asking where the light is", describe(model.light),
                   describe(lightOn(board)));
            expect(tried, describe(outcome), describe(given));
            resetConsole();
            referee.printStatus();
            expect(tried + ", then printStatus()", model.status(turnsUsed, TURNS), printed());
        }
    }
}

// Walks straight to the only item, with `spareTurns` more turns than that takes.
static void expectEnding(int spareTurns) {
    Board board(1);
    const Spot item = ExpectedBoard(board).items[0];
    const int rows = abs(item.row - CENTRE);
    const int distance = rows + abs(item.column - CENTRE);
    const int limit = max(distance + spareTurns, 1);
    const Step vertical = item.row < CENTRE ? UP : DOWN;
    const Step sideways = item.column < CENTRE ? LEFT : RIGHT;
    Player player(&board);
    Referee referee(&board, &player, limit);
    for (int turn = 1; turn <= min(distance, limit); ++turn) {
        referee.play(turn <= rows ? vertical.direction : sideways.direction);
        const string when = " after turn " + to_string(turn) + " of " + to_string(limit) +
                            ", with " +
                            (turn == distance ? "the only item just found" : "an item to find");
        expect("isWon()" + when, turn == distance, referee.isWon());
        expect("isOver()" + when, turn == distance || turn == limit, referee.isOver());
    }
}

static void endsTheGame() {
    for (int round = 0; round < 20; ++round) {
        for (const int spareTurns : {3, 0, -1}) {
            expectEnding(spareTurns);
        }
    }
    Board board(2);
    ExpectedBoard model(board);
    Player player(&board);
    const Referee referee(&board, &player, 1);
    expect("isOver() before the first move of 1", false, referee.isOver());
    point(board, model, model.items[0]);
    expect("isWon() with one of two items found", false, referee.isWon());
}

vector<Check> task3Checks() {
    return {
        {"The board lights one square at a time.", lightsOneSquare, "Board::pointFlashlightAt",
         "In pointFlashlightAt(), the order matters: when does the board forget where the light "
         "was?"},
        {"The player moves the light one square each way.", movesEachWay,
         "Player::move Player::Player",
         "In move(), row 0 is at the top. It works through the pointer that the constructor "
         "keeps."},
        {"The light never leaves the grid.", stopsAtTheWall, "Player::move",
         "In move(), ask the board about the new position before you change anything."},
        {"A square remembers that its item was found.", remembersAFind,
         "Square::isFound Square::light Square::shown",
         "Go back to Square.cpp: light(), isFound() and shown(). Only an item can be found, and "
         "nothing takes that back."},
        {"A found {item} stays in view when the light leaves.", keepsFindsInView,
         "Board::printLit Board::foundCount",
         "Each square already knows what it shows and whether it is found. Do printLit() and "
         "foundCount() ask every square, the last row and column too? Does the border follow the "
         "light?"},
        {"A found {item} does not change when it is lit again.", findsAnItemOnlyOnce,
         "Square::light Board::pointFlashlightAt",
         "Follow light() and pointFlashlightAt() for a second visit to an item. Do they flip or "
         "count something again?"},
        {"The border never hides a found {item}.", showsFindsThroughTheBorder, "Board::printLit",
         "In printLit(), the border and a found item both want the same position. Which do you "
         "test first?"},
        {"The picture is right wherever the light is.", drawsEveryPosition, "Board::printLit",
         "Compare the marked lines. In printLit(), the border follows the light and covers the "
         "wall. The grid must not be asked about a position that it does not have."},
        {"A step costs a turn, and the wall costs none.", countsTurnsAndFinds,
         "Referee::play Referee::printStatus",
         "In play(), standing on {an item} is not always a find: what does the board say before "
         "the move, and after it? If only the row or column is wrong, look at printStatus()."},
        {"The game ends with the last item or the last turn.", endsTheGame,
         "Referee::isWon Referee::isOver",
         "A game can end in two ways. Finding the last item on the last turn is a win."}};
}

}  // namespace steps
}  // namespace course
