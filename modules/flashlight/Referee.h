/// @file
/// The rules of the flashlight hunt.
#pragma once

#include <iosfwd>

#include "core/GameState.h"
#include "flashlight/Board.h"
#include "flashlight/FlashlightKnowledge.h"
#include "flashlight/Player.h"

namespace gridgames {

/// What a move of the flashlight did.
/// @ingroup flashlight
enum class FlashlightOutcome {
    Moved,      ///< Costs a turn.
    FoundItem,  ///< Costs a turn, and found an item that was not found before.
    HitWall     ///< Costs nothing, and the light stays.
};

/// Lets a Player move on a Board, counts the turns and decides the game.
///
/// @snippet ExamplesTest.cpp Referee
/// @ingroup flashlight
class Referee {
public:
    /// Starts a game of @p turnLimit turns on a copy of @p board.
    /// @throws std::invalid_argument unless @p turnLimit is positive.
    Referee(Board board, Mode mode, int turnLimit);

    /// Not copyable: the copy's player would still point at the original's board.
    Referee(const Referee&) = delete;
    /// Not assignable, for the same reason.
    Referee& operator=(const Referee&) = delete;

    /// Plays one move.
    /// @throws std::logic_error if the game is over.
    FlashlightOutcome play(Direction direction);

    /// Whether the game goes on. Finding the last item on the last turn wins.
    GameState state() const;

    /// The turns used so far.
    int turnsUsed() const { return turnsUsed_; }

    /// The board as it is now.
    const Board& board() const { return board_; }

    /// What the player has seen.
    const FlashlightKnowledge& knowledge() const { return knowledge_; }

    /// Prints the line under the grid: the light's place, the items found, the turn and any clue.
    void printStatus(std::ostream& out) const;

private:
    void tellPlayer(FlashlightOutcome outcome);

    Board board_;
    Player player_;
    Mode mode_;
    int turnLimit_;
    int turnsUsed_ = 0;
    FlashlightKnowledge knowledge_;
};

}  // namespace gridgames
