/// @file
/// The grid of the flashlight hunt.
#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

#include "core/Position.h"
#include "core/Random.h"
#include "core/TextFile.h"
#include "flashlight/Square.h"

namespace gridgames {

/// A grid of Square objects, some with items, and a flashlight that points at one of them.
///
/// @snippet ExamplesTest.cpp Board
/// @ingroup flashlight
class Board {
public:
    static constexpr int SIDE = 15;          ///< The number of rows, and of columns.
    static constexpr int CENTRE = SIDE / 2;  ///< The row and column where the flashlight starts.
    static constexpr int MAX_ITEMS = 25;     ///< The most items that a board may hide.

    /// Hides @p items items on different squares, never the centre, every placement equally likely.
    /// @throws std::invalid_argument unless @p items is from 1 to MAX_ITEMS.
    Board(int items, Random& random);

    /// Reads a board file.
    /// @throws InputError if the file is wrong.
    explicit Board(const TextFile& file);

    /// Whether @p square is inside the wall.
    static bool contains(Position square);

    /// One square of the grid.
    /// @throws std::out_of_range unless contains(square).
    const Square& at(Position square) const;

    /// Where the flashlight points.
    Position flashlight() const { return {flashlightRow_, flashlightColumn_}; }

    /// Moves the light to @p square, which finds any item there.
    /// @throws std::out_of_range unless contains(square).
    void pointFlashlightAt(Position square);

    /// How many items the board has, found or not.
    int itemCount() const;

    /// How many items have been found.
    int foundCount() const { return foundCount_; }

    /// The distance from the flashlight to the nearest item not yet found, if any is left.
    std::optional<int> distanceToNearestItem() const;

    /// Prints the answer: the value of every square, inside the wall.
    void printContents(std::ostream& out) const;

    /// Prints what the player sees: dark squares, found items, and the lit square in its border.
    void printLit(std::ostream& out) const;

private:
    void placeItem(Position square);
    char litSymbolAt(Position square) const;

    Square grid_[SIDE][SIDE];
    int flashlightRow_ = CENTRE;
    int flashlightColumn_ = CENTRE;
    std::vector<Position> items_;
    int foundCount_ = 0;
};

}  // namespace gridgames
