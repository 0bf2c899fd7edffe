#include "flashlight/internal/PastedAnswer.h"

#include "core/internal/Text.h"
#include "flashlight/Board.h"

namespace gridgames {
namespace {

// The squares of a line such as "# X     X #", or nothing if it is no row of an answer.
std::optional<std::string> squaresIn(const std::string& line, char noItem) {
    constexpr std::size_t RIGHT_WALL = std::size_t{2} * (Board::SIDE + 1);
    if (line.size() <= RIGHT_WALL || line[0] != '#' || line[RIGHT_WALL] != '#') {
        return std::nullopt;
    }
    const std::string emptySymbols = {Square::NOTHING, Square::DARK, noItem};
    std::string squares;
    for (std::size_t index = 1; index < RIGHT_WALL; ++index) {
        const bool isItem = line[index] == Square::ITEM || line[index] == 'x';
        const bool isGap = index % 2 == 1;
        if (isGap ? line[index] != ' '
                  : !isItem && emptySymbols.find(line[index]) == std::string::npos) {
            return std::nullopt;
        }
        squares += isGap ? "" : std::string{isItem ? Square::ITEM : noItem};
    }
    return squares;
}

}  // namespace

std::optional<std::vector<Line>> answerIn(const TextFile& file, char noItem) {
    std::optional<std::vector<Line>> answer;
    std::vector<Line> rows;
    bool hasWall = false;
    for (const Line& line : file.lines()) {
        if (const std::optional<std::string> squares = squaresIn(trim(line.text), noItem)) {
            rows.push_back({line.number, *squares});
            continue;
        }
        // In the grids of a game in progress, the light's border cuts such a run of rows short.
        if (rows.size() == Board::SIDE && answer) {
            throw file.error(rows[0], "a second answer starts here. Keep only one");
        }
        answer = rows.size() == Board::SIDE ? rows : answer;
        hasWall = hasWall || line.text.find("# # # # # # # #") != std::string::npos;
        rows.clear();
    }
    if (hasWall && !answer) {
        throw file.error(
            "this wall has no whole answer in it. Copy the grid that is shown after "
            "a game, with all its spaces. Before the end, the items are hidden");
    }
    return answer;
}

}  // namespace gridgames
