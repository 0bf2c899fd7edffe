/// @file
/// A line that is being typed on the live screen. Internal: not installed.
#pragma once

#include <string>

#include "console/platform/Key.h"
#include "console/platform/Patch.h"

namespace gridgames {

/// The key's character in lower case, or a zero byte if it has none.
char letterOf(const Key& key);

/// Adds a character or a paste to @p typed, or takes one away for Backspace. One byte more than
/// MAX_LINE_BYTES is kept, so that Enter can tell that the line was too long.
void editLine(std::string& typed, const Key& key);

/// The prompt, as much of the end of @p typed as fits after it, and a `_`.
std::string promptLine(const std::string& prompt, std::string typed);

/// Where the terminal's cursor goes after a line: onto the `_` of a prompt, or hidden at the end.
Cursor cursorAfter(Position start, const std::string& line);

}  // namespace gridgames
