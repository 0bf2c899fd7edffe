/// @file
/// The results of many games. Internal: not installed.
#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

#include "core/GameState.h"

namespace gridgames {

/// Counts wins and game lengths. It keeps counts and not games, so it does not grow with a long
/// run.
class Statistics {
public:
    /// Counts one finished game.
    void add(GameState result, int moves);

    /// Prints the wins with a 95% interval, @p exactOdds if known, the mean length and a histogram.
    /// At least one game must have been added.
    void print(std::optional<double> exactOdds, std::ostream& out) const;

private:
    void printHistogram(std::ostream& out) const;

    int games_ = 0;
    int wins_ = 0;
    long long totalMoves_ = 0;
    std::vector<int> gamesOfLength_;
};

}  // namespace gridgames
