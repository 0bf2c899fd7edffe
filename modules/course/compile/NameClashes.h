// Keeping a student's global variables apart from the names that the harness and the traps use.
#pragma once

#include "course/compile/BuildFolder.h"

namespace course {

// Renames each such variable in the objects, which lie in the folder beside harness.o and traps.o.
// Otherwise the linker would take `int write = 0;` for the function that the harness calls.
void renameClashingVariables(const Strings& objects, const BuildFolder& folder);

}  // namespace course
