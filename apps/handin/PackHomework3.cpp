// The target `handin` in the workshop of Homework 3: it packs what the student wrote.
#include "core/internal/system/System.h"
#include "course/homework3/workshop/LavaWorkshop.h"
#include "course/pack/Handin.h"

int main() {
    const gridgames::Console console = gridgames::openConsole();
    return course::runAsMain(course::NOT_READY, console,
                             [&console] { return course::homework3::handInOwnWork(console); });
}
