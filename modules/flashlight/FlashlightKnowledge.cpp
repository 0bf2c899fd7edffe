#include "flashlight/FlashlightKnowledge.h"

#include <algorithm>
#include <stdexcept>

namespace gridgames {
namespace {

bool explains(Position item, const Sighting& clue) {
    return distance(item, clue.square) == clue.nearest;
}

}  // namespace

void FlashlightKnowledge::add(const Sighting& sighting) {
    if (!Board::contains(sighting.square)) {
        throw std::out_of_range("the sighting is outside the Board");
    }
    latest_ = sighting;
    trail_.push_back(sighting.square);
    if (std::find(tried_.begin(), tried_.end(), sighting.square) == tried_.end()) {
        tried_.push_back(sighting.square);
    }
    ruledOut_[sighting.square.row][sighting.square.column] = true;

    if (sighting.foundItem) {
        // A clue that was not about this item is about another, and is still worth having.
        std::vector<Sighting> stillOpen;
        for (const Sighting& clue : openClues_) {
            if (!explains(sighting.square, clue)) {
                stillOpen.push_back(clue);
            }
        }
        openClues_ = stillOpen;
        for (Sighting& clue : clues_) {
            clue.isStale = clue.isStale || explains(sighting.square, clue);
        }
    }
    if (sighting.nearest) {
        addClue(sighting);
    }
}

void FlashlightKnowledge::addClue(const Sighting& sighting) {
    openClues_.push_back(sighting);
    for (std::size_t index = 0; index < clues_.size(); ++index) {
        if (clues_[index].square == sighting.square) {
            clues_[index] =
                clues_.back();  // The order does not matter, so the last fills the hole.
            clues_.pop_back();
        }
    }
    clues_.push_back(sighting);
    for (int row = 0; row < Board::SIDE; ++row) {
        for (int column = 0; column < Board::SIDE; ++column) {
            if (distance({row, column}, sighting.square) < sighting.nearest) {
                ruledOut_[row][column] = true;
            }
        }
    }
}

bool FlashlightKnowledge::mayHoldItem(Position square) const {
    return Board::contains(square) && !ruledOut_[square.row][square.column];
}

int FlashlightKnowledge::cluesExplainedBy(Position square) const {
    int count = 0;
    for (const Sighting& clue : openClues_) {
        if (explains(square, clue)) {
            ++count;
        }
    }
    return count;
}

}  // namespace gridgames
