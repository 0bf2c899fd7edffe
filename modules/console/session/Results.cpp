#include "console/session/Results.h"

#include <climits>
#include <set>
#include <sstream>

#include "core/internal/Text.h"

namespace gridgames {
namespace {

constexpr const char* FIRST_LINE = "Grid Games results";
constexpr int FORMAT_VERSION = 1;
constexpr const char* COLUMNS = "day,kind,board,counted,outcome,moves,par";

// In the order of their enums.
constexpr const char* STANDINGS[] = {"alone", "helped", "again"};
constexpr const char* STATES[] = {"unfinished", "won", "lost"};

std::optional<int> placeAmong(const char* const (&words)[3], const std::string& word) {
    for (int place = 0; place < 3; ++place) {
        if (word == words[place]) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<Result> resultIn(const std::string& line) {
    const std::vector<std::string> fields = split(lowerCase(trim(line)), ",");
    if (fields.size() != 7) {
        return std::nullopt;
    }
    const auto day = parseInRange(fields[0], 10000101, 99991231);
    const auto standing = placeAmong(STANDINGS, fields[3]);
    const auto state = placeAmong(STATES, fields[4]);
    const auto moves = parseInRange(fields[5], 0, INT_MAX);
    const auto par = parseInRange(fields[6], 0, INT_MAX);
    if (!day || !standing || !state || !moves || !par) {
        return std::nullopt;
    }
    return Result{{static_cast<int>(*day)},
                  fields[1],
                  fields[2],
                  static_cast<Standing>(*standing),
                  static_cast<GameState>(*state),
                  static_cast<int>(*moves),
                  static_cast<int>(*par)};
}

}  // namespace

std::string writeResults(const std::vector<Result>& results) {
    std::ostringstream out;
    out << FIRST_LINE << "\nformat: " << FORMAT_VERSION << '\n' << COLUMNS << '\n';
    for (const Result& result : results) {
        out << result.day.number << ',' << result.kind << ',' << result.board << ','
            << STANDINGS[static_cast<int>(result.standing)] << ','
            << STATES[static_cast<int>(result.state)] << ',' << result.moves << ',' << result.par
            << '\n';
    }
    out << "end\n";
    return out.str();
}

std::vector<Result> readResults(const TextFile& file) {
    std::vector<Line> lines;
    for (const Line& line : file.lines()) {
        if (!trim(line.text).empty()) {
            lines.push_back({line.number, lowerCase(trim(line.text))});
        }
    }
    if (lines.size() < 2 || lines[0].text != lowerCase(FIRST_LINE) ||
        lines[1].text.rfind("format:", 0) != 0) {
        throw file.error("this is not a file of results");
    }
    const std::optional<long long> version = parseInteger(trim(lines[1].text.substr(7)));
    if (version > FORMAT_VERSION) {
        throw file.error("it needs a newer release of this game");
    }
    if (version != FORMAT_VERSION || lines.size() < 4 || lines[2].text != COLUMNS ||
        lines.back().text != "end") {
        throw file.error("its heading or its last line, 'end', is wrong");
    }
    std::vector<Result> results;
    for (std::size_t index = 3; index + 1 < lines.size(); ++index) {
        const std::optional<Result> result = resultIn(lines[index].text);
        if (!result) {
            throw file.error(lines[index], std::string("expected ") + COLUMNS);
        }
        results.push_back(*result);
    }
    return results;
}

Tally tallyOf(const std::vector<Result>& results, const std::string& kind, Standing standing) {
    Tally tally;
    int bestMargin = INT_MAX;
    for (const Result& result : results) {
        if (result.kind != kind || result.standing != standing ||
            result.state == GameState::Playing) {
            continue;
        }
        const bool isWon = result.state == GameState::Won;
        ++tally.played;
        tally.won += isWon ? 1 : 0;
        if (isWon && result.par > 0 && result.moves - result.par < bestMargin) {
            bestMargin = result.moves - result.par;
            tally.best = compareWithPar(result.moves, result.par);
        }
    }
    return tally;
}

std::optional<Result> dailyResult(const std::vector<Result>& results, Day day) {
    std::optional<Result> found;
    for (const Result& result : results) {
        const bool isOpen = !found || found->state == GameState::Playing;
        if (isOpen && result.kind == DAILY_KIND && result.day.number == day.number) {
            found = result;
        }
    }
    return found;
}

int dailyStreak(const std::vector<Result>& results, Day today) {
    std::set<int> daysWon;
    for (const Result& result : results) {
        if (result.kind == DAILY_KIND && result.standing == Standing::Alone &&
            result.state == GameState::Won) {
            daysWon.insert(result.day.number);
        }
    }
    int streak = 0;
    // A streak is not broken while there is still time to play today.
    Day day = daysWon.count(today.number) == 1 ? today : dayBefore(today);
    for (; daysWon.count(day.number) == 1; day = dayBefore(day)) {
        ++streak;
    }
    return streak;
}

}  // namespace gridgames
