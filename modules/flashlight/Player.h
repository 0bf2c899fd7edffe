/// @file
/// The hand that holds the flashlight.
#pragma once

#include <optional>

#include "flashlight/Board.h"
#include "flashlight/Direction.h"

namespace gridgames {

/// Moves the flashlight of a Board. The board's grid is private, so the player works through a
/// pointer to the board and its public functions.
///
/// @ref docs/design.md shows how it fits with the other classes.
///
/// **Example:**
/// @include flashlight/PlayerExample.cpp
/// @ingroup flashlight
class Player {
public:
    /// Makes a player for one board.
    /// @param board The board whose light to move. It must outlive the player.
    /// @throws std::invalid_argument if @p board is null.
    explicit Player(Board* board);

    /// Where a key sends the light.
    /// @param key A typed character, in either case.
    /// @return Up for `w`, Left for `a`, Down for `s`, Right for `d`, and nothing for any other.
    static std::optional<Direction> directionFor(char key);

    /// Moves the flashlight one square.
    /// @param direction Which way to go.
    /// @return True if it moved. False if the wall is in the way; the light then stays where it is.
    bool move(Direction direction);

private:
    Board* board_;  // A pointer, so that we move the real board's light and not a copy's.
};

}  // namespace gridgames
