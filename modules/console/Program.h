/// @file
/// The console's one public function. Its other headers are internal and are not installed.
#pragma once

#include "core/Game.h"

namespace gridgames {

/// Runs @p game as a whole program: options, the dialogue or the live screen, saving, replay and
/// simulation. Errors are reported on standard error.
/// @param game The game, not yet set up.
/// @param argc As main() received it.
/// @param argv As main() received it.
/// @return The exit status: 0 for a game won, lost or quit, 1 for an IoError, 2 for an InputError.
/// @ingroup console
int runProgram(Game& game, int argc, char* argv[]);

}  // namespace gridgames
