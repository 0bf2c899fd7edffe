// A dungeon, as a student's program shows it or as the rules have it.
#pragma once

#include <string>
#include <vector>

#include "core/Position.h"

namespace course::homework3 {

using gridgames::Position;

constexpr int ROWS = 10;
constexpr int COLUMNS = 5;

constexpr char EMPTY = 'X';
constexpr char ROCK = 'R';
constexpr char EXIT = 'E';
constexpr char LAVA = 'L';
constexpr char OTHER_MARK = '?';  // The program shows something else there.
constexpr char UNSEEN = '-';      // It does not show that tile at all.

struct Grid {
    std::vector<std::string> rows;  // One character a tile.
    bool hasHeaders = false;        // 0 to 9 beside the rows, and 0 to 4 above or below.
    bool hasBlanks = false;         // Each X here was printed as something else.
    bool isMisshapen = false;       // It was printed in another size, and is cut or padded here.

    char at(Position tile) const;
    void set(Position tile, char symbol);

    // How many tiles show one of these characters.
    int count(const std::string& characters) const;
};

Grid gridFullOf(char symbol);

// Row by row, from the top.
std::vector<Position> everyTile();

}  // namespace course::homework3
