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
/// @snippet ExamplesTest.cpp Player
/// @ingroup flashlight
class Player {
public:
    /// A player of @p board, which must outlive the player.
    /// @throws std::invalid_argument if @p board is null.
    explicit Player(Board* board);

    /// Where the key `w`, `a`, `s` or `d`, in either case, sends the light. Nothing for other keys.
    static std::optional<Direction> directionFor(char key);

    /// Moves the flashlight one square.
    /// @return False if the wall is in the way; the light then stays where it is.
    bool move(Direction direction);

private:
    Board* board_;
};

}  // namespace gridgames
