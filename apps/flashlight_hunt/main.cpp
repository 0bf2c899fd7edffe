// The flashlight hunt: the rules are in modules/flashlight, and the playing in modules/console.

#include "console/Program.h"
#include "flashlight/FlashlightGame.h"

int main(int argc, char* argv[]) {
    using namespace gridgames;
    FlashlightGame game;
    return runProgram(game, argc, argv);
}
