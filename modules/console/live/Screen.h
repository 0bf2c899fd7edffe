/// @file
/// The layout of the live screen. Internal: not installed.
#pragma once

#include "console/control/Controller.h"
#include "console/live/LiveScreen.h"
#include "console/live/ScreenState.h"

namespace gridgames {

/// The window that this game needs: SMALLEST_WINDOW, or more for a large grid.
Size windowFor(const GameInfo& info, const View& view);

/// Whether @p window is at least as large as @p needed, both ways.
bool hasRoom(Size window, Size needed);

/// A window's size as people give it, columns first: "80x24".
std::string describeWindow(Size window);

/// What the player needs to know while the game has the mouse.
constexpr const char* HOW_TO_SELECT = "To select text with the mouse, hold Shift.";

/// What a window shows while it is smaller than @p needed.
Frame askForRoom(Size window, Size needed);

/// In a game with a cursor, the square that is drawn at a place on the screen, if any.
std::optional<Position> squareAt(Position place, const GameInfo& info, const View& view);

/// Draws the whole screen, in a window with that many columns.
Frame drawScreen(const Controller& controller, const View& view, const ScreenState& state,
                 int columns);

}  // namespace gridgames
