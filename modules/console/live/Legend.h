/// @file
/// What stands beside the board: the keys, the symbols, and a cheer. Internal: not installed.
#pragma once

#include <string>

#include "console/control/Controller.h"
#include "console/live/Frame.h"
#include "console/live/ScreenState.h"

namespace gridgames {

/// Whether the key `n` has anything to show.
bool hasNotes(const View& view);

/// The lines that list the keys that work now.
std::string keysFor(const Controller& controller, const View& view, const ScreenState& state);

/// Draws the legend from @p start, above the row @p end.
void drawLegend(Frame& frame, Position start, int end, const Controller& controller,
                const View& view, const ScreenState& state);

}  // namespace gridgames
