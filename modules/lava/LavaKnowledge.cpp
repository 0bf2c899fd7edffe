#include "lava/LavaKnowledge.h"

#include <optional>

namespace gridgames {

bool LavaGuess::isDryMiss() const {
    return outcome == LavaOutcome::Empty || outcome == LavaOutcome::Rock;
}

bool LavaKnowledge::hasTried(Position tile) const {
    for (const LavaGuess& guess : guesses) {
        if (guess.tile == tile) {
            return true;
        }
    }
    return false;
}

LavaClue LavaKnowledge::clueFor(Position tile, Position exit) const {
    std::optional<Position> lastMiss;
    for (const LavaGuess& guess : guesses) {
        if (guess.isDryMiss()) {
            lastMiss = guess.tile;
        }
    }
    if (!lastMiss) {
        return LavaClue::None;
    }
    const int change = distance(tile, exit) - distance(*lastMiss, exit);
    if (change == 0) {
        return LavaClue::Same;
    }
    return change < 0 ? LavaClue::Warmer : LavaClue::Colder;
}

}  // namespace gridgames
