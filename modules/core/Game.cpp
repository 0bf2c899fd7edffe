#include "core/Game.h"

namespace gridgames {

int Game::followHints() {
    int moves = 0;
    while (state() == GameState::Playing) {
        play(hint().move);
        ++moves;
    }
    return moves;
}

}  // namespace gridgames
