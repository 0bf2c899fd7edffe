/// @file
/// The layout of the live screen. Internal: not installed.
#pragma once

#include <string>

#include "console/live/Frame.h"
#include "core/Match.h"

namespace gridgames {

/// What the live screen is waiting for.
enum class Phase {
    Playing,       ///< A move or a command.
    ShowingHelp,   ///< Any key, to go back.
    AskingToQuit,  ///< A second `q`.
    AskingForFile  ///< The name of a file to save to.
};

/// What the live screen shows besides the match itself.
struct ScreenState {
    Phase phase = Phase::Playing;  ///< What the next key will mean.
    Position cursor;               ///< The chosen square, in a game that has a cursor.
    std::string message;           ///< The lines that answered the last key.
    std::string typed;             ///< The move or file name being typed.
    std::string unfinished;        ///< The start of a move that the next line must finish.
    std::string seedLine;          ///< How to play this board again, if its seed was drawn.
};

/// Whether a window is at least 80 columns by 24 rows.
bool hasRoomForScreen(Size window);

/// Whether the screen offers a puzzle: after a classic game that was lost.
bool offersPuzzle(const Match& match);

/// Draws the whole screen, or a request for more room if @p window is too small.
Frame drawScreen(const Match& match, const ScreenState& state, Size window);

}  // namespace gridgames
