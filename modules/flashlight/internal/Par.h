/// @file
/// How hard a flashlight hunt is: a puzzle's par, a classic game's odds. Internal: not installed.
#pragma once

#include "flashlight/Referee.h"
#include "flashlight/Settings.h"

namespace gridgames {

/// Lets the advisor play to the end, and gives the turns that it took.
int playAdvice(Referee& referee);

/// The turns that the advisor needs on @p board.
int parFor(const Board& board);

/// The turns that a puzzle allows: a quarter more than @p par, and at least four more.
int puzzleLimitFor(int par);

/// The chance that perfect play wins a classic game.
double classicOddsFor(Settings settings);

}  // namespace gridgames
