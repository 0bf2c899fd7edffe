#include "lava/internal/LavaMoves.h"

#include <algorithm>
#include <stdexcept>

#include "core/internal/Text.h"

namespace gridgames {
namespace {

// A number too large for an int is outside the grid just as 99 is, so 99 can stand in for it.
int coordinateOf(long long number) {
    return static_cast<int>(std::clamp(number, -99LL, 99LL));
}

}  // namespace

Move moveFor(Position tile) {
    return std::to_string(tile.row) + ' ' + std::to_string(tile.column);
}

TypedMoves readGuesses(const std::string& line, const std::string& unfinished) {
    const std::vector<std::string> numbers = split(line, " \t,;()");
    bool allNumbers = !numbers.empty();
    for (const std::string& number : numbers) {
        allNumbers = allNumbers && parseInteger(number).has_value();
    }

    TypedMoves typed;
    if (!unfinished.empty()) {
        if (allNumbers && numbers.size() == 1) {
            typed.moves.push_back(unfinished + ' ' + numbers[0]);
        } else {
            typed.refusal = "Sorry, type one whole number: the column, from 0 to 4.";
            typed.unfinished = unfinished;
        }
    } else if (allNumbers && numbers.size() == 1) {
        typed.unfinished = numbers[0];
    } else if (allNumbers && numbers.size() % 2 == 0) {
        for (std::size_t index = 0; index < numbers.size(); index += 2) {
            typed.moves.push_back(numbers[index] + ' ' + numbers[index + 1]);
        }
    } else {
        typed.refusal = "Sorry, type two whole numbers, the row then the column, such as 9 4.";
    }
    return typed;
}

Position tileOf(const Move& move) {
    const std::vector<std::string> numbers = split(move, " ");
    const std::optional<long long> row =
        numbers.size() == 2 ? parseInteger(numbers[0]) : std::nullopt;
    const std::optional<long long> column = row ? parseInteger(numbers[1]) : std::nullopt;
    if (!column) {
        throw std::invalid_argument("a move of Escape the Lava is a row and a column");
    }
    return {coordinateOf(*row), coordinateOf(*column)};
}

}  // namespace gridgames
