// The target `handin` of each workshop's project: it packs what the student wrote.
#include "classroom/Assignments.h"
#include "core/Errors.h"
#include "core/internal/system/System.h"
#include "course/pack/Handin.h"

int main() {
    const gridgames::Console console = gridgames::openConsole();
    return course::runAsMain(course::NOT_READY, console, [&console] {
        const course::Assignment* const assignment = course::assignmentOfThisFolder();
        if (assignment == nullptr) {
            throw gridgames::InputError("start this in the folder of a workshop's project");
        }
        return assignment->workshop.handIn(console);
    });
}
