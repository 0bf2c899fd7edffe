#include <iostream>

#include "core/Match.h"
#include "lava/LavaGame.h"

using namespace gridgames;

// Every game is set up with an Asker, although the lava game asks it nothing.
class NoAnswers : public Asker {
public:
    std::optional<int> ask(const Question& /*question*/) override { return std::nullopt; }
};

int main() {
    Random random(7);
    NoAnswers asker;
    LavaGame game({"Name", "EUID", "email"});
    game.setUp({}, random, asker);

    Match match(game);
    match.play("9 4");
    match.play("0 0");
    std::cout << match.moves().back() << '\n';  // Prints: 0 0
    match.undo();
    std::cout << match.moves().back() << '\n';  // Prints: 9 4
}
