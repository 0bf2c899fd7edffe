#include "flashlight/Board.h"

#include <algorithm>
#include <ostream>
#include <stdexcept>

#include "flashlight/internal/BoardFile.h"

namespace gridgames {
namespace {

constexpr char WALL = '#';

}  // namespace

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

Board::Board(const TextFile& file) {
    for (const Position item : readItems(file)) {
        placeItem(item);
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

std::optional<int> Board::distanceToNearestItem() const {
    std::optional<int> nearest;
    for (const Position item : items_) {
        const int steps = distance(flashlight(), item);
        if (!at(item).isFound() && (!nearest || steps < *nearest)) {
            nearest = steps;
        }
    }
    return nearest;
}

// In both print functions, rows and columns -1 and SIDE are the wall.
void Board::printContents(std::ostream& out) const {
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            out << answerCell({row, column}).character << (column == SIDE ? '\n' : ' ');
        }
    }
}

// litCell chooses each character, so that the live screen can ask it too, and colour the picture.
void Board::printLit(std::ostream& out) const {
    for (int row = -1; row <= SIDE; ++row) {
        for (int column = -1; column <= SIDE; ++column) {
            const Cell cell = litCell({row, column});
            out << cell.character << (column == SIDE ? '\n' : cell.gap);
        }
    }
}

Cell Board::answerCell(Position square) const {
    if (!contains(square)) {
        return {square, WALL, Role::Obstacle};
    }
    const char value = at(square).value();
    return {square, value, value == Square::ITEM ? Role::Goal : Role::Plain};
}

Cell Board::litCell(Position square) const {
    const int rowsAway = std::abs(square.row - flashlightRow_);
    const int columnsAway = std::abs(square.column - flashlightColumn_);
    Cell cell = {square, WALL, Role::Obstacle};
    if (contains(square)) {
        cell = {square, at(square).shown(), at(square).isFound() ? Role::Goal : Role::Plain};
    }

    // The border covers the light's eight neighbours, wall included, but never a found item.
    if (std::max(rowsAway, columnsAway) == 1 && cell.role != Role::Goal) {
        const char topOrBottom = columnsAway == 0 ? '-' : '+';
        cell = {square, rowsAway == 0 ? '|' : topOrBottom, Role::Light};
    }
    // Its top and bottom also fill the gap on each side of the lit column.
    if (rowsAway == 1 && (square.column == flashlightColumn_ - 1 || columnsAway == 0)) {
        cell.gap = '-';
        cell.gapRole = Role::Light;
    }
    return cell;
}

}  // namespace gridgames
