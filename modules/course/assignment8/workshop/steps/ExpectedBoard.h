// The checks' own memory of a game, from which they know what a board should show.
#pragma once

#include <string>
#include <vector>

#include "Board.h"
#include "Player.h"

namespace course {
namespace steps {

struct Spot {
    int row;
    int column;
};

bool operator==(Spot first, Spot second);

// "row 3, column 4"
std::string describe(Spot spot);

// "Direction::Up"
std::string describe(Direction direction);

// Every square that holds an item, in reading order.
std::vector<Spot> itemsOn(const Board& board);

// Where the board says that its light is.
Spot lightOn(const Board& board);

// What each of the board's two print functions prints.
std::string contentsOf(const Board& board);
std::string pictureOf(const Board& board);

struct ExpectedBoard {
    // Notes where the items of a new board are, and fails if it has none.
    explicit ExpectedBoard(const Board& board);

    void moveLightTo(Spot spot);

    // What printContents, printLit and printStatus should print.
    std::string contents() const;
    std::string picture() const;
    std::string status(int turnsUsed, int turnLimit) const;

    std::vector<Spot> items;
    std::vector<Spot> found;
    Spot light = {CENTRE, CENTRE};
};

}  // namespace steps
}  // namespace course
