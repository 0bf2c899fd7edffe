/// @file
/// The layout of the live screen. Internal: not installed.
#pragma once

#include "console/control/Controller.h"
#include "console/live/Frame.h"
#include "console/live/ScreenState.h"

namespace gridgames {

/// The window that every game needs, however small its grid.
constexpr Size SMALLEST_WINDOW = {24, 80};

/// The window that this game needs: SMALLEST_WINDOW, or more for a large grid.
Size windowNeeded(const Controller& controller);

/// Whether @p window is at least as large as @p needed, both ways.
bool hasRoom(Size window, Size needed);

/// A window's size as people give it, columns first: "80x24".
std::string describeWindow(Size window);

/// What the player needs to know while the game has the mouse.
constexpr const char* HOW_TO_SELECT = "To select text with the mouse, hold Shift.";

/// What a window shows while it is smaller than @p needed.
Frame askForRoom(Size window, Size needed, bool isAskingToQuit = false);

/// In a game with a cursor, the square that is drawn at a place on the screen, if any.
std::optional<Position> squareAt(Position place, const Controller& controller);

/// Draws the whole screen, or a request for more room if @p window is too small.
Frame drawScreen(const Controller& controller, const ScreenState& state, Size window);

}  // namespace gridgames
