#include "course/homework3/play/Evidence.h"

#include <algorithm>

#include "core/internal/Text.h"
#include "course/judge/RunningChecks.h"

namespace course::homework3 {
namespace {

std::vector<std::string> linesOf(const TitledGrid& exhibit) {
    constexpr std::size_t MOST_SHOWN = 16;
    const std::size_t margin = setting(Rows) > 10 ? 2 : 1;
    const std::vector<std::string>& rows = exhibit.grid.rows;
    std::vector<std::string> lines = {exhibit.title,
                                      rows.empty() ? "(no grid)" : std::string(margin, ' ')};
    for (std::size_t row = 0; row < std::min(rows.size(), MOST_SHOWN); ++row) {
        const std::string number = ' ' + std::to_string(row);
        lines.push_back(number.substr(number.size() - margin));
        for (std::size_t column = 0; column < std::min(rows[row].size(), MOST_SHOWN); ++column) {
            lines[1] += row == 0 ? ' ' + std::to_string(column % 10) : "";
            lines.back() += std::string{' ', letterOf(rows[row][column])};
        }
    }
    return lines;
}

}  // namespace

std::string sideBySide(const std::vector<TitledGrid>& exhibits) {
    const std::size_t room = std::max<std::size_t>(18, 2 * width() + 6);
    std::vector<std::string> lines;
    std::size_t column = 0;
    for (const TitledGrid& exhibit : exhibits) {
        const std::vector<std::string> own = linesOf(exhibit);
        lines.resize(std::max(lines.size(), own.size()));
        for (std::size_t row = 0; row < own.size(); ++row) {
            lines[row].resize(std::max(column, lines[row].size()), ' ');
            lines[row] += own[row];
        }
        column += room;
    }
    std::string text;
    for (const std::string& line : lines) {
        text += '\n' + line;
    }
    return text;
}

TitledGrid freshGrid() {
    return {"Expected", gridFullOf(EMPTY)};
}

TitledGrid seenAt(const PlayedGame& game, int turn) {
    const Output& output = game.at(turn);
    const std::vector<Grid>& grids = output.misshapen.empty() ? output.grids : output.misshapen;
    return {"Your program", grids.empty() ? Grid() : grids.back()};
}

Failure failureAt(const PlayedGame& game, int turn, const std::string& sentence,
                  const std::vector<TitledGrid>& exhibits) {
    const std::string guesses = game.typedUpTo(turn);
    return Failure((guesses.empty() ? "" : "Guesses: " + guesses + '\n') + sentence +
                   sideBySide(exhibits));
}

Failure failureOfBreakdown(const PlayedGame& game) {
    const int turn = game.turnsRead();
    const std::string when =
        turn == 0 ? "Before it read a guess" : "After guess " + std::to_string(turn);
    const std::vector<std::string> lines = gridgames::split(game.at(turn).text, "\n");
    const std::string lastWords =
        lines.empty() ? "" : "\nThe last that it printed: " + lines.back().substr(0, 100);
    const std::string trouble = describeBadExit(game.exit());
    return Failure(
        failureAt(game, turn, when + ", your program " + trouble + lastWords, {}).evidence,
        trouble);
}

void requireNoBreakdown(const PlayedGame& game) {
    if (game.brokeDown()) {
        throw failureOfBreakdown(game);
    }
}

}  // namespace course::homework3
