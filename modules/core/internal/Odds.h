/// @file
/// The one piece of probability behind both games, and how to say it. Internal: not installed.
#pragma once

#include <string>

namespace gridgames {

/// The chance that @p draws different things, drawn from @p total, are all among @p chosen of them.
/// That is C(chosen, draws) / C(total, draws); docs/odds.md derives it.
double chanceAllAmong(int draws, int chosen, int total);

/// A chance as people say it: "68.94%", "about 1 in 2,100" or "less than 1 in a million".
std::string describeOdds(double chance);

}  // namespace gridgames
