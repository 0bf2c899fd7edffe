#include "core/Match.h"

#include <climits>

#include "core/internal/NoHint.h"

namespace gridgames {
namespace {

// Hints cost nothing, so endless input could otherwise overflow the count.
void countOneMore(int& count) {
    if (count < INT_MAX) {
        ++count;
    }
}

}  // namespace

Match::Match(Game& game, Assistance assistance) : game_(&game), assistance_(assistance) {}

bool Match::isOver() const {
    return game_->state() != GameState::Playing;
}

Reply Match::play(const Move& move) {
    Reply reply = game_->play(move);
    if (reply.costSomething) {
        moves_.push_back(move);
    }
    return reply;
}

bool Match::undo() {
    if (moves_.empty()) {
        return false;
    }
    moves_.pop_back();
    countOneMore(assistance_.undos);
    // Playing everything again is quick, and spares each game from knowing how to go backwards.
    game_->restart();
    for (const Move& move : moves_) {
        game_->play(move);
    }
    return true;
}

Hint Match::hint() {
    Hint suggestion = game_->hint();
    if (!isBlank(suggestion)) {
        countOneMore(assistance_.hints);
    }
    return suggestion;
}

}  // namespace gridgames
