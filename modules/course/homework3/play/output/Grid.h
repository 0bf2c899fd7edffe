// A dungeon, as a student's program shows it or as the rules have it.
#pragma once

#include <string>
#include <vector>

#include "core/Position.h"
#include "course/homework3/LavaSettings.h"

namespace course::homework3 {

using gridgames::Position;

// The kinds of tile. A Grid has these, whatever letters the variant prints for them.
constexpr char EMPTY = 'X';
constexpr char ROCK = 'R';
constexpr char EXIT = 'E';
constexpr char LAVA = 'L';
constexpr char OTHER_MARK = '?';  // The program shows something else there.
constexpr char UNSEEN = '-';      // It does not show that tile at all.

// The kind that a program means by a letter in either case, or else OTHER_MARK.
char kindOf(char letter);

// The other way round. Any other mark stays as it is.
char letterOf(char kind);

struct Grid {
    std::vector<std::string> rows;  // One character a tile.
    bool hasHeaders = false;        // Numbers from 0 beside the rows, and above or below.
    bool hasBlanks = false;         // Each X here was printed as something else.
    bool isMisshapen = false;       // It was printed in another size, and is cut or padded here.

    char at(Position tile) const;
    void set(Position tile, char symbol);

    // How many tiles show one of these characters.
    int count(const std::string& characters) const;
};

// The variant's rows and columns, to compare with sizes.
inline std::size_t height() {
    return static_cast<std::size_t>(setting(Rows));
}
inline std::size_t width() {
    return static_cast<std::size_t>(setting(Columns));
}

Grid gridFullOf(char symbol);

// Row by row, from the top.
std::vector<Position> everyTile();

}  // namespace course::homework3
