#include "core/Random.h"

#include <numeric>
#include <random>
#include <stdexcept>
#include <utility>

namespace gridgames {

// The standard fixes every number that std::mt19937 gives. It leaves std::shuffle and
// std::uniform_int_distribution to each compiler, so those two would break seeds.
struct Random::Engine {
    explicit Engine(std::uint32_t seed) : twister(seed) {}
    std::mt19937 twister;
};

Random::Random(std::uint32_t seed) : engine_(std::make_unique<Engine>(seed)) {}

Random::~Random() = default;

int Random::below(int bound) {
    if (bound < 1) {
        throw std::invalid_argument("Random::below needs a positive bound");
    }
    // A plain `draw % bound` would favour small results, because the last run of `bound` draws is
    // cut short at the largest draw. A draw from that short run is thrown away.
    const auto runLength = static_cast<std::uint32_t>(bound);
    while (true) {
        const auto draw = static_cast<std::uint32_t>(engine_->twister());
        const std::uint32_t result = draw % runLength;
        const std::uint32_t runStart = draw - result;
        if (UINT32_MAX - runStart >= runLength - 1) {
            return static_cast<int>(result);
        }
    }
}

std::vector<int> Random::pick(int count, int total) {
    if (count < 0 || count > total) {
        throw std::invalid_argument("Random::pick needs a count from 0 to the total");
    }
    // Like dealing cards: a number moved to the front of the deck cannot be drawn again.
    std::vector<int> deck(static_cast<std::size_t>(total));
    std::iota(deck.begin(), deck.end(), 0);
    for (int dealt = 0; dealt < count; ++dealt) {
        const int chosen = dealt + below(total - dealt);
        std::swap(deck[static_cast<std::size_t>(dealt)], deck[static_cast<std::size_t>(chosen)]);
    }
    deck.resize(static_cast<std::size_t>(count));
    return deck;
}

}  // namespace gridgames
