#include "core/Game.h"

#include "core/internal/NoHint.h"

namespace gridgames {

int Game::followHints() {
    int moves = 0;
    while (state() == GameState::Playing) {
        const Hint next = hint();
        if (isBlank(next)) {
            throw InputError("this game has no hints to follow");
        }
        play(next.move);
        ++moves;
    }
    return moves;
}

}  // namespace gridgames
