#include "course/judge/play/ShownNumbers.h"

#include <algorithm>

namespace course {
namespace {

using Numbers = std::vector<long long>;

// Those of each line.
std::multiset<Numbers> numbersIn(const std::string& text) {
    std::multiset<Numbers> lines;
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
    std::vector<std::multiset<Numbers>> linesOfEach;
    for (const std::string& text : texts) {
        linesOfEach.push_back(numbersIn(text));
    }
    // A count may for once be the same as the number of a row, so it matters how often a line
    // comes.
    const auto neverChanges = [&linesOfEach](const Numbers& line, std::size_t times) {
        return std::all_of(
            linesOfEach.begin(), linesOfEach.end(),
            [&](const std::multiset<Numbers>& lines) { return lines.count(line) >= times; });
    };
    std::set<long long> offsets;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        std::set<long long> stillPossible;
        for (const Numbers& line : linesOfEach[index]) {
            if (neverChanges(line, linesOfEach[index].count(line))) {
                continue;
            }
            for (const long long number : line) {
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
