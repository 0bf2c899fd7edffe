/// @file
/// What both the dialogue and the live screen say. Internal: not installed.
#pragma once

#include <string>

#include "core/Match.h"

namespace gridgames {

/// The answer to an undo at the start of a game.
constexpr const char* NOTHING_TO_UNDO = "Sorry, there is no move to undo.\n";

/// The answer to quitting.
constexpr const char* GOODBYE = "Goodbye.\n";

/// The line "Hint: move (reason)".
std::string describeHint(const Hint& hint);

/// The lines "Undos used: N" and "Hints used: N", each only if N is not 0.
std::string describeAssistance(Assistance assistance);

}  // namespace gridgames
