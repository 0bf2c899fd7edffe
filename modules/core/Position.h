/// @file
/// Places on a grid.
#pragma once

#include <cstdlib>

namespace gridgames {

/// A square of a grid, counted from 0 at the top left.
/// @ingroup core
struct Position {
    int row = 0;     ///< Grows downwards.
    int column = 0;  ///< Grows to the right.
};

/// How many rows and columns something has.
/// @ingroup core
struct Size {
    int rows = 0;     ///< The height.
    int columns = 0;  ///< The width.
};

/// Whether two positions name the same square.
/// @ingroup core
inline bool operator==(Position first, Position second) {
    return first.row == second.row && first.column == second.column;
}

/// Whether two positions name different squares.
/// @ingroup core
inline bool operator!=(Position first, Position second) {
    return !(first == second);
}

/// The number of steps up, down, left and right from one square to another.
/// @ingroup core
inline int distance(Position from, Position to) {
    return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

/// Whether a grid of the given size has this square.
/// @ingroup core
inline bool isInside(Position square, Size grid) {
    return square.row >= 0 && square.row < grid.rows && square.column >= 0 &&
           square.column < grid.columns;
}

}  // namespace gridgames
