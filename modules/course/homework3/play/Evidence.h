// The failures that a game shows, with its guesses and the program's own output.
#pragma once

#include <string>

#include "course/homework3/play/PlayedGame.h"
#include "course/judge/CheckResult.h"

namespace course::homework3 {

// The failure that `sentence` describes, with the guesses up to `turn` and the output of that turn.
Failure failureAt(const PlayedGame& game, int turn, const std::string& sentence);

// For a game that should have been over after so many guesses, and was not.
Failure failureOfLength(const PlayedGame& game, int expected);

// One gives the Failure for a game of PlayedGame::brokeDown(), and the other throws it.
Failure failureOfBreakdown(const PlayedGame& game);
void requireNoBreakdown(const PlayedGame& game);

}  // namespace course::homework3
