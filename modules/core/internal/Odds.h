/// @file
/// The one piece of probability behind both games. Internal: not installed.
#pragma once

namespace gridgames {

/// The chance that @p draws different things, drawn from @p total, are all among @p chosen of them.
/// That is C(chosen, draws) / C(total, draws); docs/odds.md derives it.
double chanceAllAmong(int draws, int chosen, int total);

}  // namespace gridgames
