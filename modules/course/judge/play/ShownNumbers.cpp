#include "course/judge/play/ShownNumbers.h"

#include <algorithm>

namespace course {
namespace {

using Numbers = std::vector<long long>;

// Those of each line.
std::set<Numbers> numbersIn(const std::string& text) {
    std::set<Numbers> lines;
    for (std::string line : linesOf(withoutEscapeCodes(text))) {
        std::replace_if(
            line.begin(), line.end(), [](char byte) { return !gridgames::isDigit(byte); }, ' ');
        Numbers numbers;
        for (const std::string& digits : gridgames::split(line, " ")) {
            numbers.push_back(gridgames::parseInteger(digits).value_or(0));
        }
        lines.insert(numbers);
    }
    return lines;
}

}  // namespace

std::set<long long> offsetsShown(const std::vector<int>& values, const Strings& texts) {
    std::vector<std::set<Numbers>> linesOfEach;
    for (const std::string& text : texts) {
        linesOfEach.push_back(numbersIn(text));
    }
    const auto neverChanges = [&linesOfEach](const Numbers& line) {
        return std::all_of(
            linesOfEach.begin(), linesOfEach.end(),
            [&line](const std::set<Numbers>& lines) { return lines.count(line) > 0; });
    };
    std::set<long long> offsets;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        std::set<long long> stillPossible;
        for (const Numbers& line : linesOfEach[index]) {
            for (const long long number : neverChanges(line) ? Numbers() : line) {
                if (index == 0 || offsets.count(number - values[index]) > 0) {
                    stillPossible.insert(number - values[index]);
                }
            }
        }
        offsets = stillPossible;
    }
    return offsets;
}

}  // namespace course
