/// @file
/// What a player of the flashlight hunt has seen.
#pragma once

#include <optional>
#include <vector>

#include "core/Position.h"
#include "core/Setup.h"
#include "flashlight/Board.h"

namespace gridgames {

/// What the player is shown when the light comes to rest on a square.
/// @ingroup flashlight
struct Sighting {
    Position square;             ///< Where the light is.
    bool foundItem = false;      ///< Whether an item was found just now.
    std::optional<int> nearest;  ///< In a puzzle, the distance to the nearest item not yet found.
    int turnsLeft = 0;           ///< The turns that remain.
    bool isStale = false;        ///< Whether an item that was found later explains `nearest`.
};

/// A perfect memory of every Sighting, and nothing else. The advisor gets this and not the board,
/// so it cannot peek.
/// @ingroup flashlight
class FlashlightKnowledge {
public:
    /// Remembers one more sighting.
    void add(const Sighting& sighting);

    /// The last sighting added.
    const Sighting& latest() const { return latest_; }

    /// Whether an item could still be on @p square, which means that it is on the board, has never
    /// been lit, and was never nearer than a clue allowed.
    bool mayHoldItem(Position square) const;

    /// How many clues an item on @p square would explain, of those that no found item explains.
    int cluesExplainedBy(Position square) const;

    /// Every square that has been lit, in order.
    const std::vector<Position>& trail() const { return trail_; }

    /// The same squares, each only once.
    const std::vector<Position>& tried() const { return tried_; }

    /// The last sighting on each of those squares that gave a distance.
    const std::vector<Sighting>& clues() const { return clues_; }

private:
    void addClue(const Sighting& sighting);

    Sighting latest_;
    std::vector<Position> trail_;
    std::vector<Position> tried_;
    std::vector<Sighting> clues_;
    std::vector<Sighting> openClues_;  // Those that are not stale, once for every visit.
    bool ruledOut_[Board::SIDE][Board::SIDE] = {};
};

}  // namespace gridgames
