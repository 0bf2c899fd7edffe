#include <iostream>

#include "flashlight/Settings.h"

using namespace gridgames;

// Stands in for a player, and always gives the largest answer that is allowed.
class Generous : public Asker {
public:
    std::optional<int> ask(const Question& question) override { return question.maximum; }
};

int main() {
    Generous asker;
    // The number of items is given, so only the number of turns is asked for.
    const std::optional<Settings> settings = askSettings(3, std::nullopt, asker);
    std::cout << settings->items << '\n';  // Prints: 3
    std::cout << settings->turns << '\n';  // Prints: 50
}
