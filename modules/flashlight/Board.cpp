#include "flashlight/Board.h"

#include <algorithm>
#include <cstdlib>
#include <ostream>
#include <stdexcept>

namespace gridgames {

Board::Board(int items, Random& random) {
    if (items < 1 || items > MAX_ITEMS) {
        throw std::invalid_argument("a Board hides 1 to 25 items");
    }
    // Number the squares in reading order, stepping over the centre, and pick different numbers as
    // one deals cards. No two items can then share a square.
    constexpr int CENTRE_NUMBER = CENTRE * SIDE + CENTRE;
    for (const int picked : random.pick(items, SIDE * SIDE - 1)) {
        const int number = picked < CENTRE_NUMBER ? picked : picked + 1;
        placeItem({number / SIDE, number % SIDE});
    }
    pointFlashlightAt({CENTRE, CENTRE});
}

void Board::placeItem(Position square) {
    grid_[square.row][square.column].placeItem();
    items_.push_back(square);
}

bool Board::contains(Position square) {
    return isInside(square, {SIDE, SIDE});
}

// C++ does not check an array's index. Whoever goes through here gets an error, and not rubbish.
const Square& Board::at(Position square) const {
    if (!contains(square)) {
        throw std::out_of_range("the square is outside the Board");
    }
    return grid_[square.row][square.column];
}

void Board::pointFlashlightAt(Position square) {
    // Count before lighting: afterwards a new find looks just like an old one.
    if (at(square).value() == Square::ITEM && !at(square).isFound()) {
        ++foundCount_;
    }
    grid_[flashlightRow_][flashlightColumn_].darken();  // While we still know where it was.
    flashlightRow_ = square.row;
    flashlightColumn_ = square.column;
    grid_[flashlightRow_][flashlightColumn_].light();
}

int Board::itemCount() const {
    return static_cast<int>(items_.size());
}

// In both print functions, rows and columns -1 and SIDE are the wall.
void Board::printContents(std::ostream& out) const {
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            out << answerAt({row, column}) << (column == SIDE ? '\n' : ' ');
        }
    }
}

void Board::printLit(std::ostream& out) const {
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            out << shownAt({row, column}) << (column == SIDE ? '\n' : gapAfter({row, column}));
        }
    }
}

// The border goes round the light, over its eight neighbours, but it never hides a found X.
bool Board::borderCovers(Position place) const {
    if (contains(place) && at(place).isFound()) {
        return false;
    }
    const int rowsAway = std::abs(place.row - flashlightRow_);
    const int columnsAway = std::abs(place.column - flashlightColumn_);
    return std::max(rowsAway, columnsAway) == 1;
}

char Board::answerAt(Position place) const {
    return contains(place) ? at(place).value() : WALL;
}

// The border is drawn on top, so it is asked first. Under it, each square says what it shows.
char Board::shownAt(Position place) const {
    if (!borderCovers(place)) {
        return contains(place) ? at(place).shown() : WALL;
    }
    if (place.row == flashlightRow_) {
        return '|';
    }
    return place.column == flashlightColumn_ ? '-' : '+';
}

// The border's top and bottom are unbroken lines, so they fill the gaps beside the lit column.
char Board::gapAfter(Position place) const {
    const bool isTopOrBottom = std::abs(place.row - flashlightRow_) == 1;
    const bool touchesLitColumn =
        place.column == flashlightColumn_ - 1 || place.column == flashlightColumn_;
    return isTopOrBottom && touchesLitColumn ? '-' : ' ';
}

}  // namespace gridgames
