#include "course/homework3/play/Scenario.h"

#include <algorithm>

namespace course::homework3 {

const Dungeon& Scenario::after(int turn) const {
    return plan_.turns[static_cast<std::size_t>(std::clamp(turn, 0, lastTurn()))];
}

int Scenario::guessesLeft() const {
    requireNoBreakdown(game_);
    require(game_.length() < mostGuesses(), mostGuesses(),
            "The game should have ended long ago. Your program went on.");
    return game_.length() - lastTurn();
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
    if (!holds) {
        const bool isOver = turn >= lastTurn() && turn == game_.length();
        throw failureAt(game_, turn, sentence,
                        {{"Expected", isOver ? after(turn).hidden : after(turn).visible},
                         seenAt(game_, turn),
                         {"Hidden at first", after(0).hidden}});
    }
}

void Scenario::requireGuessesLeft(int count) const {
    requireNoBreakdown(game_);
    const int expected = lastTurn() + count;
    const int length = game_.length();
    require(length == expected && count >= 0, std::min(length, expected),
            "Guess " + std::to_string(expected) + " should end this game. Your program " +
                (length < expected ? "stopped after guess " + std::to_string(length) + '.'
                                   : "went on."));
}

}  // namespace course::homework3
