/// @file
/// Looking ahead in a lava puzzle. docs/odds.md explains the search. Internal: not installed.
#pragma once

#include <vector>

#include "lava/LavaKnowledge.h"

namespace gridgames {

/// The first guess of a plan, and how good the plan is even if every miss raises the lava.
struct Plan {
    Position tile;         ///< Where to guess now.
    int wins = 0;          ///< For how many of the possible exits the plan wins.
    int largestGroup = 0;  ///< The most possible exits that a miss here can leave.
};

/// The dry tiles where the exit would have given every clue so far.
std::vector<Position> possibleExits(const LavaKnowledge& knowledge);

/// The plan that wins for the most possible exits.
Plan bestPlan(const LavaKnowledge& knowledge);

}  // namespace gridgames
