#include <iostream>

#include "core/Random.h"

using namespace gridgames;

int main() {
    Random random(7);  // The seed 7 gives the same numbers on every computer.
    const int die = 1 + random.below(6);
    std::cout << die << '\n';  // Prints: 4

    const std::vector<int> hand = random.pick(2, 52);  // Two different cards, from 0 to 51.
    std::cout << hand[0] << ' ' << hand[1] << '\n';    // Prints: 12 26
}
