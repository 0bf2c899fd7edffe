// A board that is accepted can be played to the end, and a puzzle is won.

#include "Fuzz.h"

void gridgames::tryInput(const std::string& bytes, Game& game, Mode mode) {
    Random random(0);
    TakesTheMost asker;
    game.setUp({mode, {}, TextFile("board", bytes)}, random, asker);
    game.followHints();
    require(mode == Mode::Classic || game.state() == GameState::Won);
}
