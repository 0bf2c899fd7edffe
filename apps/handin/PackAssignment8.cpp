// The target `handin` in the workshop of Assignment 8: it packs what the student wrote.
#include "core/internal/system/System.h"
#include "course/assignment8/workshop/HuntWorkshop.h"
#include "course/pack/Handin.h"

int main() {
    const gridgames::Console console = gridgames::openConsole();
    return course::runAsMain(course::NOT_READY, console,
                             [&console] { return course::assignment8::handInOwnWork(console); });
}
