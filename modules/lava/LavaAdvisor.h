/// @file
/// Hints for Escape the Lava. docs/odds.md explains the method.
#pragma once

#include <string>

#include "lava/LavaKnowledge.h"

namespace gridgames {

/// The tile to guess next in a game that is not over. The same knowledge gives the same tile.
/// It wins a puzzle whenever some plan is sure to, even if every miss raises the lava. Followed
/// from the start, it wins every puzzle and as many classic games as can be won.
///
/// **Example:**
/// @include lava/LavaAdvisorExample.cpp
/// @ingroup lava
Position advise(const LavaKnowledge& knowledge);

/// Why advise() chooses its tile.
/// @ingroup lava
std::string explainAdvice(const LavaKnowledge& knowledge);

}  // namespace gridgames
