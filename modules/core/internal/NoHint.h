/// @file
/// How a game says that it has no hints. Internal: not installed.
#pragma once

#include "core/Game.h"

namespace gridgames {

/// Whether @p hint is what Game::hint() gives in a game that has none.
inline bool isBlank(const Hint& hint) {
    return hint.move.empty() && hint.reason.empty();
}

}  // namespace gridgames
