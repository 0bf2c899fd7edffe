// Escape the Lava. Its rules are LavaBoard and LavaReferee, in modules/lava/.
//
// To see a whole game on those classes alone, read the short program in docs/design.md.
//
// Both games share their game loop, so it is not here, and runProgram leads to it. For typed lines
// it is Dialogue::play, in modules/console/dialogue/Dialogue.cpp. For single keys it is Lobby::run,
// in modules/console/menu/Lobby.cpp. Either way, each guess ends up in LavaReferee::play.

#include "Student.h"
#include "console/Program.h"
#include "lava/LavaGame.h"

int main(int argc, char* argv[]) {
    using namespace gridgames;
    LavaGame game({STUDENT_NAME, STUDENT_EUID, STUDENT_EMAIL});
    return runProgram(game, argc, argv);
}
