/// @file
/// The grid of the flashlight hunt.
#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

#include "core/Cell.h"
#include "core/Position.h"
#include "core/Random.h"
#include "core/TextFile.h"
#include "flashlight/Square.h"

namespace gridgames {

/// A grid of Square objects, some with items, and a flashlight that points at one of them.
///
/// @ref docs/design.md shows how it fits with the other classes.
///
/// **Example:**
/// @include flashlight/BoardExample.cpp
/// @ingroup flashlight
class Board {
public:
    static constexpr int SIDE = 15;          ///< The number of rows, and of columns.
    static constexpr int CENTRE = SIDE / 2;  ///< The row and column where the flashlight starts.
    static constexpr int MAX_ITEMS = 25;     ///< The most items that a board may hide.

    /// Hides items on different squares, never the centre, every placement equally likely.
    /// @param items How many to hide.
    /// @param random Chooses the squares. The same seed gives the same board.
    /// @throws std::invalid_argument unless @p items is from 1 to MAX_ITEMS.
    Board(int items, Random& random);

    /// Whether a position is inside the wall.
    /// @param square Any row and column, negative ones too.
    /// @return True if both are from 0 to 14.
    static bool contains(Position square);

    /// One square of the grid.
    /// @param square Its row and column.
    /// @return The square itself, to look at but not to change.
    /// @throws std::out_of_range unless contains(square).
    const Square& at(Position square) const;

    /// Where the flashlight points.
    /// @return The row and column of the one square that is lit.
    Position flashlight() const { return {flashlightRow_, flashlightColumn_}; }

    /// Moves the light, which finds any item where it lands.
    /// @param square Where to point. It need not be next to the light.
    /// @throws std::out_of_range unless contains(square).
    void pointFlashlightAt(Position square);

    /// How many items the board has, found or not.
    /// @return A number from 1 to MAX_ITEMS.
    int itemCount() const;

    /// How many items have been found.
    /// @return A number from 0 to itemCount(). An item that is lit twice counts once.
    int foundCount() const { return foundCount_; }

    /// Prints the answer: the value of every square, inside the wall.
    /// @param out Where to print, such as `std::cout`.
    void printContents(std::ostream& out) const;

    /// Prints what the player sees: dark squares, found items, and the lit square in its border.
    /// @param out Where to print, such as `std::cout`.
    void printLit(std::ostream& out) const;

private:
    static constexpr char WALL = '#';

    void placeItem(Position square);  // Keeps grid_ and items_ in step.

    // A place is a square or a piece of the wall.
    bool borderCovers(Position place) const;  // Whether the light's border is drawn there.
    char answerAt(Position place) const;      // What printContents() prints there.
    char shownAt(Position place) const;       // What printLit() prints there,
    char gapAfter(Position place) const;      // and between there and the next place.

    Square grid_[SIDE][SIDE];        // Private, so that exactly one square is ever lit.
    int flashlightRow_ = CENTRE;     // The row of that square,
    int flashlightColumn_ = CENTRE;  // and its column.
    std::vector<Position> items_;    // Where the items are, to save searching the grid for them.
    int foundCount_ = 0;             // How many of them have been lit.

    // ---- The assignment ends here. The rest serves only board files, puzzles and colours, and its
    // bodies are in flashlight/internal/.
public:
    /// Reads a board file.
    /// @param file 15 rows of 15 squares, with `X` for an item and `.` for none.
    /// @throws InputError if the file is wrong.
    explicit Board(const TextFile& file);

    /// How far the flashlight is from the nearest item not yet found.
    /// @return The steps up, down, left and right, or nothing once every item is found.
    std::optional<int> distanceToNearestItem() const;

    /// One place in the picture that printContents() prints.
    /// @param square Its row and column. Any that is outside the grid is wall.
    /// @return Its character, and what that means.
    Cell answerCell(Position square) const;

    /// One place in the picture that printLit() prints.
    /// @param square Its row and column. Any that is outside the grid is wall, or the border.
    /// @return Its character, the gap after it, and what they mean.
    Cell litCell(Position square) const;
};

}  // namespace gridgames
