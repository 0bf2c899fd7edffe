#include "flashlight/Referee.h"

#include <ostream>
#include <stdexcept>
#include <utility>

namespace gridgames {

// Members are made in the order of the header, so board_ exists before player_ points at it.
Referee::Referee(Board board, Mode mode, int turnLimit)
    : board_(std::move(board)), player_(&board_), mode_(mode), turnLimit_(turnLimit) {
    if (turnLimit < 1) {
        throw std::invalid_argument("a game needs at least one turn");
    }
    recordSighting(FlashlightOutcome::Moved);  // The starting square has been seen too.
}

FlashlightOutcome Referee::play(Direction direction) {
    if (state() != GameState::Playing) {
        throw std::logic_error("the game is over");
    }
    // Standing on an item is not always a find. It is one only if the board's count goes up.
    const int foundBefore = board_.foundCount();
    if (!player_.move(direction)) {
        return FlashlightOutcome::HitWall;  // Before the turn is counted, so it is free.
    }
    ++turnsUsed_;
    const FlashlightOutcome outcome =
        board_.foundCount() > foundBefore ? FlashlightOutcome::FoundItem : FlashlightOutcome::Moved;
    recordSighting(outcome);
    return outcome;
}

// Working the state out each time, and not storing it, means that it can never be out of date.
// The win is tested first, so finding the last item on the last turn wins.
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
    if (const std::optional<int> nearest = clue()) {
        out << " | Nearest X: " << *nearest;
    }
    out << '\n';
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
