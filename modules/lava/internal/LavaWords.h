/// @file
/// What Escape the Lava says. Internal: not installed.
#pragma once

#include <string>

#include "core/GameInfo.h"
#include "lava/Banner.h"
#include "lava/LavaReferee.h"
#include "lava/internal/LavaPlan.h"

namespace gridgames {

/// What is said before a puzzle's first grid.
constexpr const char* LAVA_PUZZLE_INTRO =
    "Puzzle: there is one exit, somewhere in rows 0 to 5. Do not let it flood.\n"
    "From your second miss on dry ground, you hear if you are warmer or colder.\n";

/// The name, the banner, the rules, the prompts and the legend.
GameInfo lavaInfo(const Author& author);

/// The lines that a guess gets: what it found, and any clue.
std::string messageFor(const LavaGuess& guess);

/// Every guess with its clue, under a heading. Nothing before the first guess.
std::string listGuesses(const LavaKnowledge& knowledge);

/// Why a hint follows @p plan.
std::string explainPlan(const Plan& plan, const LavaKnowledge& knowledge);

/// "3 Guesses left.", without a line end.
std::string describeGuessesLeft(int guesses);

/// The result of a game that is over.
const char* endingFor(const LavaReferee& referee);

}  // namespace gridgames
