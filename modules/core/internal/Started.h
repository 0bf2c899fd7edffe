/// @file
/// A clear error for a game that is used too early. Internal: not installed.
#pragma once

#include <stdexcept>

namespace gridgames {

/// What is in an optional that Game::setUp() fills.
/// @throws std::logic_error if it is still empty.
template <typename Optional>
auto& started(Optional& part) {
    if (!part) {
        throw std::logic_error("the game has no board yet: call setUp() first");
    }
    return *part;
}

}  // namespace gridgames
