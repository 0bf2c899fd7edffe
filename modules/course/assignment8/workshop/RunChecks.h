// The whole of run_checks: what F9 does in Workshop.cbp and in OwnDesign.cbp.
#pragma once

#include "core/internal/system/Console.h"
#include "course/system/Lists.h"

namespace course::assignment8 {

// Takes the arguments without the program's name, and gives the exit status.
int checkOwnWork(const Strings& words, const gridgames::Console& console);

}  // namespace course::assignment8
