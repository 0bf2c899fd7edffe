#include "flashlight/internal/Par.h"

#include <algorithm>
#include <climits>

#include "core/internal/Odds.h"
#include "flashlight/FlashlightAdvisor.h"

namespace gridgames {

int playAdvice(Referee& referee) {
    const int turnsBefore = referee.turnsUsed();
    while (referee.state() == GameState::Playing) {
        referee.play(advise(referee.knowledge()));
    }
    return referee.turnsUsed() - turnsBefore;
}

int parFor(const Board& board) {
    Referee rehearsal(board, Mode::Puzzle, INT_MAX);
    return playAdvice(rehearsal);
}

int puzzleLimitFor(int par) {
    const int quarterRoundedUp = (par + 3) / 4;
    return par + std::max(quarterRoundedUp, 4);
}

// The player wins only if every item lies on one of the squares that the turns can reach.
double classicOddsFor(Settings settings) {
    return chanceAllAmong(settings.items, settings.turns, Board::SIDE * Board::SIDE - 1);
}

}  // namespace gridgames
