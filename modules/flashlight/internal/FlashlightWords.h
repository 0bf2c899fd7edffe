/// @file
/// What the flashlight hunt says. Internal: not installed.
#pragma once

#include <string>

#include "core/GameInfo.h"
#include "flashlight/Referee.h"
#include "flashlight/Settings.h"

namespace gridgames {

/// The name, the rules, the prompt and the legend.
GameInfo flashlightInfo();

/// The line that a move gets, if any.
const char* messageFor(FlashlightOutcome outcome);

/// What is said before the first grid, if anything. Only a puzzle has a @p par.
std::string introFor(Settings settings, std::optional<int> par);

/// The result of a game that is over.
std::string endingFor(const Referee& referee, std::optional<int> par);

}  // namespace gridgames
