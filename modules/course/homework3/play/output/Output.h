// Finding the grids and the messages in whatever a student's program prints.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "course/homework3/play/output/Grid.h"

namespace course::homework3 {

// The lines of a message, without numbers, punctuation or capitals, so that they can be compared.
using Messages = std::set<std::string>;

struct Output {
    std::string text;             // Without colours and other escape codes.
    std::vector<Grid> grids;      // Each has the variant's size.
    std::vector<Grid> misshapen;  // Those of other sizes, as they were printed.
    Messages messages;            // Every line that is not a row of a grid.
    std::string messageText;      // The same lines, as they were printed.
    std::string lastMessage;
};

// Where in its line each tile of a row stands.
using Layout = std::vector<std::size_t>;

// Keeps in `layout` how the program prints its grids, for one that has too few letters to tell.
Output readOutput(const std::string& bytes, Layout& layout);

// Whether it has bytes that nobody prints on purpose, such as those of an array that was never set.
bool hasRubbish(const std::string& text);

}  // namespace course::homework3
