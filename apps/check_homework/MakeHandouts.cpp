// The target `handouts`. Handouts.cmake runs it, and sets these variables.
#include "classroom/Handouts.h"
#include "core/internal/system/System.h"
#include "course/system/ProgramRun.h"

int main() {
    const gridgames::Console console = gridgames::openConsole();
    return course::runAsMain("handouts: ", console, [&console] {
        course::makeHandouts(gridgames::environmentVariable("HANDIN_BUILD_FOLDER") + '/',
                             gridgames::environmentVariable("HANDIN_RUBRIC"), console);
        return 0;
    });
}
