#include "course/judge/Rubric.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "course/system/Strings.h"

namespace course {
namespace {

using namespace gridgames;

constexpr const char* PENALTY = "-penalty";

std::string lineOfRubricFile(const std::string& name, const std::string& value,
                             const std::string& comment) {
    std::string line = name;
    line.resize(std::max<std::size_t>(line.size() + 1, 20), ' ');
    line += value;
    line.resize(std::max<std::size_t>(line.size() + 1, 26), ' ');
    return line + "# " + comment + '\n';
}

std::string rangeOf(const Setting& setting) {
    if (setting.characters.empty()) {
        return describeRange(setting.least, setting.most);
    }
    const std::string signs = replaced(setting.characters, CAPITALS, "");
    if (signs.empty()) {
        return "a capital letter";
    }
    return (signs == setting.characters ? "one of the signs "
                                        : "a capital letter or one of the signs ") +
           signs;
}

// The total is to stay the same.
Rubric withoutWhatCannotApply(Rubric rubric) {
    for (Rule& rule : rubric) {
        if (rule.canApply) {
            continue;
        }
        for (const std::string& name : split(rule.needs + ' ' + rubric[0].name, " ")) {
            Rule& heir = *std::find_if(rubric.begin(), rubric.end(),
                                       [&name](const Rule& each) { return each.name == name; });
            if (!heir.isOff) {
                heir.points += std::exchange(rule.points, 0);
            }
        }
        rule.isOff = true;
    }
    return rubric;
}

}  // namespace

Strings wordsOf(const gridgames::Line& line) {
    Strings words = split(line.text.substr(0, line.text.find('#')), " \t");
    if (!words.empty()) {
        words[0] = lowerCase(words[0]);
    }
    return words;
}

Variant withChanges(Variant variant, const TextFile& file) {
    for (Setting& setting : variant) {
        for (const gridgames::Line& line : file.lines()) {
            const Strings words = wordsOf(line);
            if (words.empty() || words[0] != setting.name) {
                continue;
            }
            const std::string value = words.size() == 2 ? words[1] : "";
            if (setting.characters.empty() && parseInRange(value, setting.least, setting.most)) {
                setting.value = static_cast<int>(*parseInteger(value));
            } else if (value.size() == 1 && has(setting.characters, value)) {
                setting.value = static_cast<unsigned char>(value[0]);
            } else {
                throw file.error(line, setting.name + " needs " + rangeOf(setting) +
                                           " (no other can be judged with certainty)");
            }
        }
    }
    return variant;
}

Rubric withChanges(Rubric rubric, const TextFile& file, const Variant& variant) {
    std::set<std::string> seen;
    for (const gridgames::Line& line : file.lines()) {
        const Strings words = wordsOf(line);
        if (words.empty()) {
            continue;
        }
        if (!seen.insert(words[0]).second) {
            throw file.error(line, words[0] + " is on an earlier line too");
        }
        if (std::any_of(variant.begin(), variant.end(),
                        [&words](const Setting& each) { return each.name == words[0]; })) {
            continue;
        }
        const auto rule = std::find_if(rubric.begin(), rubric.end(), [&words](const Rule& each) {
            return words[0] == each.name || words[0] == each.name + PENALTY;
        });
        if (rule == rubric.end()) {
            throw file.error(line, "no check is called '" + words[0] +
                                       "' (--show-rubric lists them, and the settings)");
        }
        const std::string value = words.size() == 2 ? lowerCase(words[1]) : "";
        const std::optional<double> points = parsePoints(value);
        if (points ? *points > 1000 : value != "off") {
            throw file.error(
                line,
                words[0] + " needs 'off', or points from 0 to 1000 with at most two decimals");
        }
        if (words[0] == rule->name) {
            rule->isOff = !points;
            rule->points = points.value_or(0);
        } else {
            rule->penalty = points.value_or(0);
        }
    }
    return withoutWhatCannotApply(rubric);
}

double totalOf(const Rubric& rubric) {
    double total = 0;
    for (const Rule& rule : rubric) {
        total += rule.points;
    }
    return total;
}

std::string rubricFileOf(const Rubric& rubric, const Variant& variant) {
    std::string text =
        "# Change a setting or a check's points, or write off in place of those. Then use "
        "--rubric.\n";
    for (const Setting& setting : variant) {
        text += lineOfRubricFile(setting.name, setting.text(),
                                 setting.sentence + ": " + rangeOf(setting));
    }
    for (const Rule& rule : rubric) {
        text += lineOfRubricFile(rule.name, rule.isOff ? "off" : pointsText(rule.points),
                                 rule.sentence);
        if (rule.penalty > 0) {
            text += lineOfRubricFile(rule.name + PENALTY, pointsText(rule.penalty),
                                     "What a failure of that check costs in all.");
        }
    }
    return text;
}

std::optional<double> parsePoints(const std::string& text) {
    const std::size_t mark = std::min(text.find_first_of(".,"), text.size());
    const std::string decimals = text.substr(std::min(mark + 1, text.size()));
    const std::string digits = text.substr(0, mark) + decimals;
    if (digits.empty() || decimals.size() > 2 ||
        !std::all_of(digits.begin(), digits.end(), isDigit)) {
        return std::nullopt;
    }
    const auto hundredths =
        parseInRange(digits + std::string(2 - decimals.size(), '0'), 0, 1'000'000);
    return hundredths ? std::optional(static_cast<double>(*hundredths) / 100) : std::nullopt;
}

std::string pointsText(double points) {
    const long long hundredths = std::llround(std::abs(points) * 100);
    const std::string decimals = std::to_string(100 + hundredths % 100).substr(1);
    return (points < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100) +
           (decimals == "00" ? "" : '.' + decimals.substr(0, decimals[1] == '0' ? 1 : 2));
}

}  // namespace course
