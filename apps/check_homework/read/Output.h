// Finding the grids and the messages in whatever a student's program prints.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace checker {

// Stands for a tile that shows something other than X, R, E or L.
constexpr char OTHER_MARK = '?';

struct Grid {
    std::vector<std::string> rows;  // One character a tile.
    bool hasHeaders = false;        // 0 to 9 beside the rows, and 0 to 4 above or below.

    // How many tiles show one of these characters.
    int count(const std::string& characters) const;
};

// The lines of a message, without numbers, punctuation or capitals, so that they can be compared.
using Sayings = std::set<std::string>;

struct Output {
    std::string text;             // Without colours and other escape codes.
    std::vector<Grid> grids;      // Those of 10 rows and 5 columns.
    std::vector<Grid> misshapen;  // The others.
    Sayings sayings;              // Every line that is not a row of a grid.
};

Output readOutput(const std::string& bytes);

// Whether it has bytes that nobody prints on purpose, such as those of an array that was never set.
bool hasRubbish(const std::string& text);

}  // namespace checker
