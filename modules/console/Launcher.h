/// @file
/// From the command line to an exit status. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "core/Game.h"
#include "core/internal/system/Console.h"

namespace gridgames {

/// Does what @p arguments ask with @p game, and turns any error into a message and an exit status.
int launch(Game& game, const std::vector<std::string>& arguments, const Console& console);

}  // namespace gridgames
