#include "core/internal/Odds.h"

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

}  // namespace gridgames
