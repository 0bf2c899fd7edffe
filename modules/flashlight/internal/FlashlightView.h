/// @file
/// What the player of the flashlight hunt sees. Internal: not installed.
#pragma once

#include "core/Game.h"
#include "flashlight/Referee.h"
#include "flashlight/Settings.h"

namespace gridgames {

/// The game as text and as cells. Only a puzzle has a @p par.
View viewOf(const Referee& referee, Settings settings, std::optional<int> par);

}  // namespace gridgames
