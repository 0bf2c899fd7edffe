// Escape the Lava: the rules are in modules/lava, and the playing in modules/console.

#include "Student.h"
#include "console/Program.h"
#include "lava/LavaGame.h"

int main(int argc, char* argv[]) {
    using namespace gridgames;
    LavaGame game({STUDENT_NAME, STUDENT_EUID, STUDENT_EMAIL});
    return runProgram(game, argc, argv);
}
