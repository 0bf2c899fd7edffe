#include "course/homework3/play/Scenario.h"

#include <algorithm>

#include "course/homework3/play/BoardSurvey.h"

namespace course::homework3 {

const Dungeon& Scenario::after(int turn) const {
    return plan_.turns[static_cast<std::size_t>(std::clamp(turn, 0, lastTurn()))];
}

int Scenario::guessesLeft() const {
    requireNoBreakdown(game_);
    if (game_.length() == mostGuesses()) {
        throw failureAt(game_, mostGuesses(),
                        "The game should have ended long ago, but your program asked for more.");
    }
    return game_.length() - lastTurn();
}

bool Scenario::isAnsweredLike(const Scenario& other) const {
    return game_.at(1).messages == other.game_.at(1).messages &&
           symbolFound(game_) == symbolFound(other.game_);
}

bool Scenario::showsTheLava(int turn) const {
    // The last counts, since a program may show the grid before it acts on the guess, too.
    const std::vector<Grid>& grids = game_.at(turn).grids;
    for (const Position tile : everyTile()) {
        const char seen = grids.empty() ? UNSEEN : grids.back().at(tile);
        if (seen != UNSEEN && (seen == LAVA) != (after(turn).visible.at(tile) == LAVA)) {
            return false;
        }
    }
    return !grids.empty();
}

// Each tile may be that of either grid.
bool Scenario::shows(const Grid& one, const Grid& other, int turn) const {
    for (const Grid& grid : game_.at(turn).grids) {
        bool isSame = true;
        for (const Position tile : everyTile()) {
            const char seen = grid.at(tile);
            const bool isOwnMark = seen == OTHER_MARK && game_.hasGuessed(tile, turn);
            isSame = isSame && (seen == one.at(tile) || seen == other.at(tile) || seen == UNSEEN ||
                                isOwnMark);
        }
        if (isSame) {
            return true;
        }
    }
    return false;
}

bool Scenario::showsTheVisibleGrid(int turn) const {
    return shows(after(turn).visible, showsSecrets_ ? after(turn).hidden : after(turn).visible,
                 turn);
}

bool Scenario::showsTheHiddenGrid(int turn) const {
    return game_.hiddenBoardAt(turn) != nullptr &&
           shows(after(turn).hidden, after(turn).hidden, turn);
}

void Scenario::require(bool holds, int turn, const std::string& sentence) const {
    if (holds) {
        return;
    }
    // A turn that was never played shows nothing about the rule.
    if (game_.isOver() && turn > game_.length()) {
        throw Uncheckable("The game was over too soon for this to be seen.",
                          "answers ten-guesses outside-cost rock-cost empty-cost lava-cost");
    }
    throw failureAt(game_, turn, sentence);
}

void Scenario::requireGuessesLeft(int count) const {
    requireNoBreakdown(game_);
    if (count < 0) {
        throw Uncheckable("The game was over too soon for this to be seen.", "ten-guesses");
    }
    if (count > 0 && game_.isOver() && game_.length() == lastTurn() && lastTurn() > 0) {
        throw failureAt(game_, lastTurn(),
                        "The game ended at that guess, which is no exit. It should have left " +
                            std::to_string(count) + " more.");
    }
    if (game_.length() != lastTurn() + count) {
        throw failureOfLength(game_, lastTurn() + count);
    }
}

}  // namespace course::homework3
