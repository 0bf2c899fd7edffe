/// @file
/// How likely a classic game of Escape the Lava is to be won. Internal: not installed.
#pragma once

#include "core/internal/Odds.h"
#include "lava/LavaReferee.h"

namespace gridgames {

/// Perfect play loses only if all its guesses land on tiles that are not exits.
inline double classicLavaOdds() {
    constexpr int TILES = LavaBoard::ROWS * LavaBoard::COLUMNS;
    return 1 -
           chanceAllAmong(LavaReferee::CLASSIC_GUESSES, TILES - LavaBoard::CLASSIC_EXITS, TILES);
}

}  // namespace gridgames
