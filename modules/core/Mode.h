/// @file
/// The two sets of rules.
#pragma once

namespace gridgames {

/// Which rules a game follows.
/// @ingroup core
enum class Mode {
    Classic,  ///< The assignment's rules: pure luck.
    Puzzle    ///< Clues are given, and careful play always wins.
};

}  // namespace gridgames
