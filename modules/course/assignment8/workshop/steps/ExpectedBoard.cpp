#include "ExpectedBoard.h"

#include <algorithm>

#include "Expect.h"
#include "FakeConsole.h"

using namespace std;

namespace course {
namespace steps {

bool operator==(Spot first, Spot second) {
    return first.row == second.row && first.column == second.column;
}

string describe(Spot spot) {
    return "row " + to_string(spot.row) + ", column " + to_string(spot.column);
}

string describe(Direction direction) {
    switch (direction) {
        case Direction::Up:
            return "Direction::Up";
        case Direction::Left:
            return "Direction::Left";
        case Direction::Down:
            return "Direction::Down";
        case Direction::Right:
            return "Direction::Right";
        default:
            return "Direction::None";
    }
}

vector<Spot> itemsOn(const Board& board) {
    vector<Spot> items;
    for (int row = 0; row < SIDE; ++row) {
        for (int column = 0; column < SIDE; ++column) {
            if (board.at(row, column).value() == ITEM) {
                items.push_back({row, column});
            }
        }
    }
    return items;
}

Spot lightOn(const Board& board) {
    return {board.flashlightRow(), board.flashlightColumn()};
}

string contentsOf(const Board& board) {
    resetConsole();
    board.printContents();
    return printed();
}

string pictureOf(const Board& board) {
    resetConsole();
    board.printLit();
    return printed();
}

ExpectedBoard::ExpectedBoard(const Board& board) : items(itemsOn(board)) {
    if (items.empty()) {
        fail("looking at each square of a new board", "some items", "none");
    }
}

void ExpectedBoard::moveLightTo(Spot spot) {
    light = spot;
    if (count(items.begin(), items.end(), spot) > count(found.begin(), found.end(), spot)) {
        found.push_back(spot);
    }
}

// A picture is painted in layers on one string, in which every line is equally long.
static void paint(string& picture, Spot spot, const string& symbols) {
    const int at = 2 * ((spot.row + 1) * (SIDE + 2) + spot.column + 1);
    picture.replace(static_cast<size_t>(at), symbols.size(), symbols);
}

static string walledGrid(char symbol) {
    string wall;
    string row;
    for (int column = 0; column < SIDE; ++column) {
        wall += {WALL, ' '};
        row += {symbol, ' '};
    }
    string picture;
    for (int line = 0; line < SIDE + 2; ++line) {
        picture += string{WALL, ' '} + (line == 0 || line == SIDE + 1 ? wall : row) + WALL + '\n';
    }
    return picture;
}

string ExpectedBoard::contents() const {
    string picture = walledGrid(NOTHING);
    for (const Spot item : items) {
        paint(picture, item, {ITEM});
    }
    return picture;
}

string ExpectedBoard::picture() const {
    string picture = walledGrid(DARK);
    paint(picture, {light.row - 1, light.column - 1}, "+---+");
    paint(picture, {light.row, light.column - 1}, "|   |");
    paint(picture, {light.row + 1, light.column - 1}, "+---+");
    for (const Spot item : found) {
        paint(picture, item, {ITEM});
    }
    return picture;
}

string ExpectedBoard::status(int turnsUsed, int turnLimit) const {
    return "Flashlight: " + describe(light) + " | Found: " + to_string(found.size()) + " of " +
           to_string(items.size()) + " | Turn: " + to_string(turnsUsed) + " of " +
           to_string(turnLimit);
}

}  // namespace steps
}  // namespace course
