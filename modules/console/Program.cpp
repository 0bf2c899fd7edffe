#include "console/Program.h"

#include "console/Launcher.h"
#include "console/platform/System.h"

namespace gridgames {

int runProgram(Game& game, int argc, char* argv[]) {
    return launch(game, programArguments(argc, argv), openConsole());
}

}  // namespace gridgames
