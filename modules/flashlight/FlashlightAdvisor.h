/// @file
/// Hints for the flashlight hunt. docs/odds.md explains the method, and why it always ends.
#pragma once

#include <string>

#include "flashlight/Direction.h"
#include "flashlight/FlashlightKnowledge.h"

namespace gridgames {

/// The way to go next in a game that is not over. The same knowledge gives the same way, and it
/// never leads into the wall. With clues it hunts the nearest item; without, it seeks fresh
/// squares.
///
/// **Example:**
/// @include flashlight/FlashlightAdvisorExample.cpp
/// @ingroup flashlight
Direction advise(const FlashlightKnowledge& knowledge);

/// Why advise() chooses its way.
/// @ingroup flashlight
std::string explainAdvice(const FlashlightKnowledge& knowledge);

}  // namespace gridgames
