/// @file
/// The lines under the grid: status, messages, result and prompt. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "console/control/Controller.h"
#include "console/live/ScreenState.h"
#include "console/platform/Patch.h"

namespace gridgames {

/// The room that the footer has.
constexpr Size FOOTER = {6, 80};

/// One line of the footer.
struct InkedLine {
    std::string text;  ///< Without a line end.
    Ink ink;           ///< How it looks.
};

/// The footer's lines, wrapped to fit.
std::vector<InkedLine> footerOf(const Controller& controller, const View& view,
                                const ScreenState& state);

/// Whether `p` starts a puzzle: after any classic game, if the game has puzzles.
bool offersPuzzle(const Controller& controller, const View& view);

}  // namespace gridgames
