#include "core/internal/Odds.h"

#include <cmath>

#include "core/internal/Text.h"

namespace gridgames {

double chanceAllAmong(int draws, int chosen, int total) {
    if (draws > chosen) {
        return 0;
    }
    double chance = 1;
    // Each lucky draw leaves one fewer of the chosen, and one fewer in all.
    for (int drawn = 0; drawn < draws; ++drawn) {
        chance *= static_cast<double>(chosen - drawn) / (total - drawn);
    }
    return chance;
}

std::string describeOdds(double chance) {
    if (chance >= 0.1 || chance <= 0) {
        return percent(chance);
    }
    if (chance < 1e-6) {
        return "less than 1 in a million";
    }
    long unit = 1;  // Two digits are all that anyone takes in.
    while (1 / chance >= 100 * static_cast<double>(unit)) {
        unit *= 10;
    }
    std::string tries = std::to_string(std::lround(1 / chance / static_cast<double>(unit)) * unit);
    for (std::size_t place = tries.size(); place > 3; place -= 3) {
        tries.insert(place - 3, ",");
    }
    return "about 1 in " + tries;
}

}  // namespace gridgames
