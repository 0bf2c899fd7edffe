#include "check_homework/checks/Check.h"

namespace checker {

using gridgames::LavaBoard;
using gridgames::LavaOutcome;

const Survey& Subject::survey() {
    if (!survey_) {
        survey_ = checker::survey(typist_);
    }
    return *survey_;
}

const Played& Subject::outsideGame() {
    if (!outsideGame_) {
        outsideGame_ = typist_.play(0, manyTimes(OUTSIDE));
    }
    return *outsideGame_;
}

std::vector<Aim> Subject::fillers(int count) {
    const Played& game = outsideGame();
    const bool isRight = game.trouble().empty() && game.length() == GUESSES &&
                         seenAt(game, GUESSES).grid.count("L") == 0;
    std::vector<Aim> aims(
        static_cast<std::size_t>(count),
        {isRight ? LavaOutcome::Outside : LavaOutcome::Rock, isInner, OUTSIDE, true});
    return aims;
}

std::vector<Aim> operator+(std::vector<Aim> first, const std::vector<Aim>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Exhibit freshGrid() {
    return {"Expected",
            {std::vector<std::string>(LavaBoard::ROWS,
                                      std::string(LavaBoard::COLUMNS, LavaBoard::EMPTY))}};
}

std::vector<Aim> some(LavaOutcome outcome, int count) {
    std::vector<Aim> aims(static_cast<std::size_t>(count), {outcome});
    return aims;
}

}  // namespace checker
