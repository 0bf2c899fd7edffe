/// @file
/// Random numbers that a seed repeats.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace gridgames {

/// A stream of random numbers. One seed gives one stream, on every compiler and in every release.
///
/// **Example:**
/// @include core/RandomExample.cpp
/// @ingroup core
class Random {
public:
    /// Starts the stream that belongs to @p seed.
    explicit Random(std::uint32_t seed);
    ~Random();

    /// A number from 0 to `bound - 1`, each equally likely.
    /// @throws std::invalid_argument unless @p bound is positive.
    int below(int bound);

    /// @p count different numbers from 0 to `total - 1`, every choice and order equally likely.
    /// @throws std::invalid_argument unless @p count is from 0 to @p total.
    std::vector<int> pick(int count, int total);

private:
    // Defined in Random.cpp, so that only one file pays for compiling <random>.
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace gridgames
