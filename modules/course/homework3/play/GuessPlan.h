// Choosing guesses that find what a check wants, and what the rules make of them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "course/homework3/play/PlayedGame.h"
#include "course/system/Strings.h"

namespace course::homework3 {

// Chooses among tiles. It sees the board as it was before the first guess.
using TileTest = std::function<bool(Position, const Grid&)>;

// Away from the edges, so that a wrong bound fails only the check that is about bounds.
bool isInner(Position tile, const Grid& start);
TileTest inRow(int row);

// An inner tile that a few rows of lava do not reach.
bool isHigh(Position tile, const Grid& start);

// What an Aim has for a symbol if the guess is to be outside the grid.
constexpr char BEYOND = '#';

// What one guess is to find.
struct Aim {
    char symbol;
    TileTest suits = isInner;
    Position beyond = outside();  // For BEYOND.
    bool mayRepeat = false;       // Whether a tile that was guessed before will do.
    bool mayFloodItself = false;  // Whether an empty tile will do in the row that floods next.
};

using Aims = std::vector<Aim>;

// `count` guesses of one kind.
Aims some(char symbol, int count = 1, const TileTest& suits = isInner);

// The guesses of each part, one part after the other.
inline Aims inOrder(std::initializer_list<Aims> parts) {
    return joined(parts);
}

struct Dungeon {
    Grid visible;
    Grid hidden;
};

struct GuessPlan {
    Guesses guesses;
    std::vector<Dungeon> turns;  // At the start, and after each guess.
    Guesses withFillers;         // Then more, for as long as the program goes on.
};

// Any such tile, even an empty one that the lava covers at once.
inline Aim anyTile(char symbol, const TileTest& suits) {
    Aim aim = {symbol, suits};
    aim.mayFloodItself = true;
    return aim;
}

// Nothing if the board does not have the tiles.
std::optional<GuessPlan> planFor(const Grid& board, const Aims& aims, const Aim& filler);

}  // namespace course::homework3
