// Reading the grid off a student's screen, whatever its width, labels, frame and border.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/Position.h"
#include "course/assignment8/HuntSettings.h"

namespace course::assignment8 {

using gridgames::Position;

struct InReadingOrder {
    bool operator()(Position one, Position other) const {
        return one.row != other.row ? one.row < other.row : one.column < other.column;
    }
};
using Squares = std::set<Position, InReadingOrder>;

std::vector<Position> everySquare();

Position centre();

// How many squares lie between this one and the nearest wall.
int roomAround(Position square);

// The square on the other side, for one that is a few steps past a wall.
Position wrapped(Position square);

// Counting a diagonal step as one.
int stepsBetween(Position one, Position other);

// Where in its line each column of the grid is.
using Layout = std::vector<std::size_t>;

class ScreenFrame {
public:
    // The rows are lines with several dark squares. Nothing unless they make whole grids.
    // If `layout` is empty, it is learned from this frame.
    static std::optional<ScreenFrame> lastIn(const std::string& text, Layout& layout);

    // A dark square, an item, a space, or else a piece of the border or the like.
    char at(Position square) const;

    bool showsAValueAt(Position square) const {
        return at(square) == symbolFor(Item) || at(square) == ' ';
    }

    // Whether they are read as squares or not.
    int itemsInRow(int row) const;

    bool operator==(const ScreenFrame& other) const { return lines_ == other.lines_; }

private:
    std::vector<std::string> lines_;
    std::vector<std::string> squares_;
};

// The lines that have several dark squares, with one byte for each character.
std::vector<std::string> rowsIn(const std::string& text);

// How many bytes differ between the last grids of two texts, with all that is between their rows.
int changesBetween(const std::string& text, const std::string& other);

// Whether the text has most of a grid, readable or not.
bool hasAGrid(const std::string& text);

// A square block of one character.
struct PlainGrid {
    char character = 0;
    int side = 0;
};

// The grid that the text plainly shows, whatever it should be like.
std::optional<PlainGrid> plainGridIn(const std::string& text);

// Its other lines, in lower case and without digits, since a count changes nothing that is said.
std::vector<std::string> messageLinesIn(const std::string& text);

}  // namespace course::assignment8
