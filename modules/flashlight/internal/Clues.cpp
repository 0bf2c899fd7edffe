// The functions of Board and Referee that give a puzzle its clues, and the hints their memory.
#include "flashlight/Referee.h"

namespace gridgames {

std::optional<int> Board::distanceToNearestItem() const {
    std::optional<int> nearest;
    for (const Position item : items_) {
        const int steps = distance(flashlight(), item);
        if (!at(item).isFound() && (!nearest || steps < *nearest)) {
            nearest = steps;
        }
    }
    return nearest;
}

std::optional<int> Referee::clue() const {
    return mode_ == Mode::Puzzle ? board_.distanceToNearestItem() : std::nullopt;
}

// The hints may know what the player was shown and no more, so only that is copied for them.
void Referee::recordSighting(FlashlightOutcome outcome) {
    Sighting sighting;
    sighting.square = board_.flashlight();
    sighting.foundItem = outcome == FlashlightOutcome::FoundItem;
    sighting.turnsLeft = turnLimit_ - turnsUsed_;
    sighting.nearest = clue();
    knowledge_.add(sighting);
}

}  // namespace gridgames
