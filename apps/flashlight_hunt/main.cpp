// The flashlight hunt. Its rules are Square, Board, Player and Referee, in modules/flashlight/.
//
// To see a whole game on those classes alone, read the short program in docs/design.md.
//
// Both games share their game loop, so it is not here, and runProgram leads to it. For typed lines
// it is Dialogue::play, in modules/console/dialogue/Dialogue.cpp. For single keys it is Lobby::run,
// in modules/console/menu/Lobby.cpp. Either way, each move ends up in Referee::play.

#include "console/Program.h"
#include "flashlight/FlashlightGame.h"

int main(int argc, char* argv[]) {
    using namespace gridgames;
    FlashlightGame game;
    return runProgram(game, argc, argv);
}
