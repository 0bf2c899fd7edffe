#include "flashlight/Referee.h"

#include <ostream>
#include <stdexcept>
#include <utility>

namespace gridgames {

Referee::Referee(Board board, Mode mode, int turnLimit)
    : board_(std::move(board)), player_(&board_), mode_(mode), turnLimit_(turnLimit) {
    if (turnLimit < 1) {
        throw std::invalid_argument("a game needs at least one turn");
    }
    tellPlayer(FlashlightOutcome::Moved);
}

FlashlightOutcome Referee::play(Direction direction) {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    const int foundBefore = board_.foundCount();
    if (!player_.move(direction)) {
        return FlashlightOutcome::HitWall;
    }
    ++turnsUsed_;
    const FlashlightOutcome outcome =
        board_.foundCount() > foundBefore ? FlashlightOutcome::FoundItem : FlashlightOutcome::Moved;
    tellPlayer(outcome);
    return outcome;
}

GameState Referee::state() const {
    if (board_.foundCount() == board_.itemCount()) {
        return GameState::Won;
    }
    return turnsUsed_ < turnLimit_ ? GameState::Playing : GameState::Lost;
}

void Referee::printStatus(std::ostream& out) const {
    out << "Flashlight: row " << board_.flashlight().row << ", column "
        << board_.flashlight().column;
    out << " | Found: " << board_.foundCount() << " of " << board_.itemCount();
    out << " | Turn: " << turnsUsed_ << " of " << turnLimit_;
    if (const std::optional<int> nearest = knowledge_.latest().nearest) {
        out << " | Nearest X: " << *nearest;
    }
    out << '\n';
}

void Referee::tellPlayer(FlashlightOutcome outcome) {
    Sighting sighting;
    sighting.square = board_.flashlight();
    sighting.foundItem = outcome == FlashlightOutcome::FoundItem;
    sighting.turnsLeft = turnLimit_ - turnsUsed_;
    if (mode_ == Mode::Puzzle) {
        sighting.nearest = board_.distanceToNearestItem();
    }
    knowledge_.add(sighting);
}

}  // namespace gridgames
