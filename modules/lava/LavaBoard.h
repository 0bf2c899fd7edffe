/// @file
/// The dungeon of Escape the Lava.
#pragma once

#include <iosfwd>

#include "core/Position.h"
#include "core/Random.h"
#include "core/Setup.h"
#include "core/TextFile.h"

namespace gridgames {

/// Two grids of tiles: the hidden one holds the truth, the visible one what the player has seen.
///
/// @ref docs/design.md shows how it fits with the other classes.
///
/// **Example:**
/// @include lava/LavaBoardExample.cpp
/// @ingroup lava
class LavaBoard {
public:
    static constexpr int ROWS = 10;          ///< The height of the dungeon.
    static constexpr int COLUMNS = 5;        ///< The width of the dungeon.
    static constexpr int ROCKS = 10;         ///< The rocks on a random board.
    static constexpr int CLASSIC_EXITS = 5;  ///< The exits on a random classic board.

    static constexpr char EMPTY = 'X';  ///< An empty tile, or one that the player has not seen.
    static constexpr char ROCK = 'R';   ///< A rock.
    static constexpr char EXIT = 'E';   ///< An exit.
    static constexpr char LAVA = 'L';   ///< A flooded tile.

    /// Places the exits and rocks at random, every placement equally likely.
    /// @param mode Mode::Classic has five exits anywhere. Mode::Puzzle has one, in rows 0 to 5.
    /// @param random Chooses the tiles. The same seed gives the same board.
    LavaBoard(Mode mode, Random& random);

    /// Whether a position is in the dungeon.
    /// @param tile Any row and column, negative ones too.
    /// @return True if the row is from 0 to 9 and the column from 0 to 4.
    static bool contains(Position tile);

    /// What is really on a tile.
    /// @param tile Its row and column.
    /// @return EMPTY, ROCK, EXIT or LAVA.
    /// @throws std::out_of_range unless contains(tile).
    char hiddenAt(Position tile) const;

    /// What the player sees on a tile.
    /// @param tile Its row and column.
    /// @return LAVA, what reveal() showed, or else EMPTY.
    /// @throws std::out_of_range unless contains(tile).
    char visibleAt(Position tile) const;

    /// Copies a tile from the hidden grid to the visible one.
    /// @param tile Its row and column.
    /// @throws std::out_of_range unless contains(tile).
    void reveal(Position tile);

    /// Floods the lowest dry row of both grids, if there is one.
    void raiseLava();

    /// How many rows, from the top, are not flooded.
    /// @return ROWS at first, and one less after each raiseLava(), down to 0.
    int dryRows() const { return dryRows_; }

    /// Prints the hidden grid with its row and column numbers.
    /// @param out Where to print, such as `std::cout`.
    void printHidden(std::ostream& out) const;

    /// Prints the visible grid with its row and column numbers.
    /// @param out Where to print, such as `std::cout`.
    void printVisible(std::ostream& out) const;

private:
    static Position tileNumbered(int number);  // 0 is the top left, and 49 the bottom right.
    void placeClassic(Random& random);         // Hides the exits and the rocks.
    void fillRow(int row, char symbol);        // In both grids.
    void clear();  // A plain array starts as rubbish, so each constructor calls this first.

    char hidden_[ROWS][COLUMNS];   // What each tile really holds.
    char visible_[ROWS][COLUMNS];  // The same where the player has seen it, and EMPTY elsewhere.
    int dryRows_ = ROWS;           // The rows above the lava.

    // ---- The assignment ends here. The rest serves only puzzles and board files, and its bodies
    // are in lava/internal/.
public:
    static constexpr int PUZZLE_EXIT_ROWS = 6;  ///< A puzzle's one exit is in this many top rows.

    /// Reads a board file.
    /// @param mode The rules that the board is for.
    /// @param file 10 rows of 5 tiles, each `X`, `R` or `E`.
    /// @throws InputError if the file is wrong, or its exits do not suit @p mode.
    LavaBoard(Mode mode, const TextFile& file);

private:
    void placePuzzle(Random& random);  // Hides the one exit and the rocks.
};

}  // namespace gridgames
