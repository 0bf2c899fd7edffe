/// @file
/// The four ways that the flashlight can go.
#pragma once

#include "core/Position.h"

namespace gridgames {

/// One step on the grid.
/// @ingroup flashlight
enum class Direction {
    Up,    ///< To the row above.
    Left,  ///< To the column on the left.
    Down,  ///< To the row below.
    Right  ///< To the column on the right.
};

/// Every Direction, for loops.
/// @ingroup flashlight
constexpr Direction ALL_DIRECTIONS[] = {Direction::Up, Direction::Left, Direction::Down,
                                        Direction::Right};

/// The position one step from @p square. It may be outside the grid.
/// @ingroup flashlight
Position neighbour(Position square, Direction direction);

}  // namespace gridgames
