/// @file
/// Looking back on a lava game that is over. Internal: not installed.
#pragma once

#include <string>

#include "lava/LavaReferee.h"

namespace gridgames {

/// The guesses that a well played puzzle usually takes. It is the same for every board, because a
/// par that came from the board would tell where its exit is.
constexpr int LAVA_PAR = 5;

/// What the last guess found. For a puzzle, also how a win compares with par, or at which guess the
/// sure win slipped away. @p start is the board as it was before the first guess.
std::string reviewOf(const LavaReferee& finished, const LavaBoard& start);

}  // namespace gridgames
