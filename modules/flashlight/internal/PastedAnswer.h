/// @file
/// Reads the answer grid that a hunt prints at its end, as a board. Internal: not installed.
#pragma once

#include <optional>
#include <vector>

#include "core/TextFile.h"

namespace gridgames {

/// The rows inside the wall, written with @p noItem for each space. Gives nothing if @p file has no
/// wall. In any other board file, a line that starts with `#` is a comment.
/// @throws InputError if it has a wall, but not around exactly one answer.
std::optional<std::vector<Line>> answerIn(const TextFile& file, char noItem);

}  // namespace gridgames
