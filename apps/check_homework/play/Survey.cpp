#include "check_homework/play/Survey.h"

namespace checker {
namespace {

constexpr int BOARDS = 100;

// Guesses outside the grid lose a game without any lava. If the program gets those wrong, one tile
// again and again does the same if it is a rock, and wins at once if it is an exit.
Guesses waysToShowABoard() {
    Guesses ways = {OUTSIDE};
    for (int number = 0; number < 25; ++number) {
        ways.push_back({(number / 5 + 1) % 5, (number + 1) % 5});
    }
    return ways;
}

std::optional<KnownBoard> learn(const Typist& typist, int number, const Guesses& ways,
                                Survey& survey) {
    for (const gridgames::Position guess : ways) {
        const Played game = typist.play(number, manyTimes(guess));
        if (game.turnsRead() == 0) {
            survey.badStart = game;
            break;
        }
        const Grid* const board = game.hiddenBoardAt(game.length());
        survey.showsAnyHiddenBoard =
            survey.showsAnyHiddenBoard || (board != nullptr && game.length() > 0);
        if (board != nullptr && board->count("XRE") == board->count("XREL?")) {
            return KnownBoard{number, *board,
                              Guesses(static_cast<std::size_t>(game.length()), guess)};
        }
    }
    return std::nullopt;
}

}  // namespace

Survey survey(const Typist& typist) {
    Survey result;
    Guesses ways = waysToShowABoard();
    const auto enough = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (int number = 0; number < BOARDS && !result.badStart; ++number) {
        const std::optional<KnownBoard> board = learn(typist, number, ways, result);
        if (board) {
            result.boards.push_back(*board);
        }
        if (number == 0 && !(board && (board->shownBy.empty() || board->shownBy[0] == OUTSIDE))) {
            ways.erase(ways.begin());
        }
        if ((number == 2 && result.boards.empty()) || std::chrono::steady_clock::now() > enough) {
            break;
        }
    }
    if (!result.boards.empty() && !result.badStart) {
        const std::optional<KnownBoard> again =
            learn(typist, result.boards[0].number, ways, result);
        result.isRepeatable = again && again->grid.rows == result.boards[0].grid.rows;
    }
    return result;
}

}  // namespace checker
