#include "console/simulate/Statistics.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/internal/Text.h"

namespace gridgames {
namespace {

struct Interval {
    double low;
    double high;
};

// Wilson's interval. The simpler "share plus or minus a margin" would claim to be certain after a
// run with no wins, or no losses, and both are common here.
Interval likelyRange(int wins, int games) {
    constexpr double Z = 1.96;  // 95% of a bell curve lies within this many standard deviations.
    const double losses = games - wins;
    const double middle = (wins + Z * Z / 2) / (games + Z * Z);
    const double margin = Z * std::sqrt(wins * losses / games + Z * Z / 4) / (games + Z * Z);
    return {wins == 0 ? 0 : middle - margin, wins == games ? 1 : middle + margin};
}

}  // namespace

void Statistics::add(GameState result, int moves) {
    ++games_;
    if (result == GameState::Won) {
        ++wins_;
    }
    totalMoves_ += moves;
    const auto length = static_cast<std::size_t>(moves);
    if (length >= gamesOfLength_.size()) {
        gamesOfLength_.resize(length + 1);
    }
    ++gamesOfLength_[length];
}

void Statistics::print(std::optional<double> exactOdds, std::ostream& out) const {
    const Interval range = likelyRange(wins_, games_);
    out << "Won: " << wins_ << " of " << games_ << " ("
        << percent(static_cast<double>(wins_) / games_) << "; 95% interval " << percent(range.low)
        << " to " << percent(range.high) << ")\n";
    if (exactOdds) {
        out << "Exact odds: " << percent(*exactOdds) << '\n';
    }
    std::ostringstream mean;
    mean.precision(2);
    mean << std::fixed << static_cast<double>(totalMoves_) / games_;
    out << "Mean moves: " << mean.str() << '\n';
    printHistogram(out);
}

void Statistics::printHistogram(std::ostream& out) const {
    constexpr std::size_t MOST_BARS = 17;
    constexpr double LONGEST_BAR = 50;
    std::size_t shortest = 0;
    while (gamesOfLength_.at(shortest) == 0) {
        ++shortest;
    }
    const std::size_t longest = gamesOfLength_.size() - 1;
    const std::size_t lengthsPerBar = (longest - shortest) / MOST_BARS + 1;

    std::vector<int> bars((longest - shortest) / lengthsPerBar + 1);
    for (std::size_t length = shortest; length <= longest; ++length) {
        bars[(length - shortest) / lengthsPerBar] += gamesOfLength_[length];
    }
    const int tallest = *std::max_element(bars.begin(), bars.end());

    out << "\n  Moves      Games\n";
    std::size_t first = shortest;
    for (const int games : bars) {
        const std::size_t last = std::min(first + lengthsPerBar - 1, longest);
        out.width(7);
        out << (first == last ? "" : std::to_string(first) + '-') + std::to_string(last);
        out.width(11);
        const double barLength = std::ceil(LONGEST_BAR * games / tallest);
        out << games << ' ' << std::string(static_cast<std::size_t>(barLength), '#') << '\n';
        first = last + 1;
    }
}

}  // namespace gridgames
