#include "course/homework3/play/Evidence.h"

#include <algorithm>

#include "course/judge/RunningChecks.h"

namespace course::homework3 {

Failure failureAt(const PlayedGame& game, int turn, const std::string& sentence) {
    const std::string guesses = game.typedUpTo(std::min(turn, game.turnsRead()));
    return {(guesses.empty() ? "" : "Guesses: " + guesses + '\n') + sentence,
            game.excerpt(turn, turn)};
}

Failure failureOfLength(const PlayedGame& game, int expected) {
    const std::string rule = "Guess " + std::to_string(expected) + " should end this game, ";
    if (!game.isOver() || game.length() > expected) {
        return failureAt(game, expected, rule + "but your program asked for more.");
    }
    return failureAt(game, game.length(),
                     rule + "but it was over after guess " + std::to_string(game.length()) + '.');
}

Failure failureOfBreakdown(const PlayedGame& game) {
    const int turn = game.turnsRead();
    const std::string when =
        turn == 0 ? "Before it read a guess" : "After guess " + std::to_string(turn);
    return asABreakdown(
        failureAt(game, turn, when + ", your program " + describeBadExit(game.exit())),
        game.exit());
}

void requireNoBreakdown(const PlayedGame& game) {
    if (game.brokeDown()) {
        throw failureOfBreakdown(game);
    }
}

}  // namespace course::homework3
