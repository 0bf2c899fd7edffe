/// @file
/// One square of a grid, as the player sees it.
#pragma once

#include <string>

#include "core/Position.h"

namespace gridgames {

/// What a cell means to the player. The live screen chooses how each role looks.
/// @ingroup core
enum class Role {
    Plain,     ///< Nothing special: hidden, empty, or a row's number.
    Tried,     ///< Looked at already. A plain cell in View::tried is drawn like this too.
    Faded,     ///< Of little interest.
    Marked,    ///< Of special interest.
    Goal,      ///< What the player is looking for: an item or an exit.
    Obstacle,  ///< A wall or a rock.
    Danger,    ///< Lava.
    Light      ///< The player's own light.
};

/// A square with its character, and the gap between it and the next square to the right.
/// @ingroup core
struct Cell {
    Position square;             ///< Row -1 and column -1 are the margin, for a wall or numbers.
    char character = ' ';        ///< What it shows.
    Role role = Role::Plain;     ///< What that means.
    char gap = ' ';              ///< What follows it. Only a line that runs on needs this.
    Role gapRole = Role::Plain;  ///< What that means.
    std::string note = {};       ///< If set, the live screen draws this in their place.
};

}  // namespace gridgames
