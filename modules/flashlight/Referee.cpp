#include "flashlight/Referee.h"

#include <ostream>
#include <stdexcept>
#include <utility>

namespace gridgames {

// Members are made in the order of the header, so board_ exists before player_ points at it.
Referee::Referee(Board board, Mode mode, int turnLimit)
    : board_(std::move(board)), player_(&board_), turnLimit_(turnLimit), mode_(mode) {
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
    recordSighting(outcome);  // Only the hints need this.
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

std::vector<std::string> Referee::statusParts() const {
    using std::to_string;
    const Position light = board_.flashlight();
    std::vector<std::string> parts = {
        "Flashlight: row " + to_string(light.row) + ", column " + to_string(light.column),
        "Found: " + to_string(board_.foundCount()) + " of " + to_string(board_.itemCount()),
        "Turn: " + to_string(turnsUsed_) + " of " + to_string(turnLimit_)};
    if (const std::optional<int> nearest = clue()) {
        parts.push_back("Nearest X: " + to_string(*nearest));
    }
    return parts;
}

void Referee::printStatus(std::ostream& out) const {
    const char* separator = "";  // None before the first part.
    for (const std::string& part : statusParts()) {
        out << separator << part;
        separator = " | ";
    }
    out << '\n';
}

}  // namespace gridgames
