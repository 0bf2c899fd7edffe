/// @file
/// The rules of the flashlight hunt.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "core/GameState.h"
#include "core/Mode.h"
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
/// @ref docs/design.md shows how it fits with the other classes.
///
/// **Example:**
/// @include flashlight/RefereeExample.cpp
/// @ingroup flashlight
class Referee {
public:
    /// Starts a game with no turns used.
    /// @param board The board to play on. The referee keeps a copy, so yours does not change.
    /// @param mode Mode::Puzzle adds the distance to the nearest item to the status line.
    /// @param turnLimit How many steps the player may take.
    /// @throws std::invalid_argument unless @p turnLimit is positive.
    Referee(Board board, Mode mode, int turnLimit);

    /// Not copyable: the copy's player would still point at the original's board.
    Referee(const Referee&) = delete;
    /// Not assignable, for the same reason.
    Referee& operator=(const Referee&) = delete;

    /// Has the player move the light one square, and counts the turn. A move into the wall leaves
    /// the light where it is and costs nothing. Afterwards, state() tells whether that ended the
    /// game.
    /// @param direction Which way the light goes.
    /// @return FlashlightOutcome::FoundItem if the light landed on an item not found before,
    ///         FlashlightOutcome::HitWall if it could not move, and FlashlightOutcome::Moved if
    ///         neither.
    /// @throws std::logic_error if the game is over.
    FlashlightOutcome play(Direction direction);

    /// Whether the game goes on.
    /// @return GameState::Won once every item is found, even on the last turn. Otherwise
    ///         GameState::Lost once the turns are used up, and GameState::Playing until then.
    GameState state() const;

    /// The turns used so far.
    /// @return A number from 0 to the turn limit.
    int turnsUsed() const { return turnsUsed_; }

    /// The board as it is now.
    /// @return The referee's own copy, to look at or print.
    const Board& board() const { return board_; }

    /// What the line under the grid says.
    /// @return The light's place, the items found, the turn and any clue, one in each string.
    std::vector<std::string> statusParts() const;

    /// Prints the line under the grid: statusParts(), with a bar between each two.
    /// @param out Where to print, such as `std::cout`.
    void printStatus(std::ostream& out) const;

private:
    Board board_;    // The referee's own, so that nobody can move the light without paying a turn.
    Player player_;  // Points at board_.
    int turnLimit_;  // The steps allowed.
    int turnsUsed_ = 0;  // The steps taken. Bumps into the wall are not among them.

    // ---- The assignment ends here. The rest serves only puzzles and hints, and its bodies are in
    // flashlight/internal/Clues.cpp.
public:
    /// What the player has seen.
    /// @return Every square that was lit and every clue, which is all that advise() is given.
    const FlashlightKnowledge& knowledge() const { return knowledge_; }

private:
    std::optional<int> clue() const;  // In a puzzle, the distance to the nearest hidden item.
    void recordSighting(FlashlightOutcome outcome);  // Adds what the light shows to knowledge_.

    Mode mode_;                      // Whether clues are given.
    FlashlightKnowledge knowledge_;  // Kept for the hints. The rules never read it.
};

}  // namespace gridgames
