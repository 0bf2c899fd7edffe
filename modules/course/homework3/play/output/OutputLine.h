// One line of a student's output, which may be a row of a grid.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace course::homework3 {

struct OutputLine {
    std::string text;
    std::string columns;              // One byte for each character, to tell what is under what.
    std::vector<std::size_t> tiles;   // Where in `columns` its tiles are. Empty if it is no row.
    std::optional<long long> number;  // The number in front of them.
};

OutputLine readLine(const std::string& text);

}  // namespace course::homework3
