// The whole of check_homework. docs/checker-internals.md says how it works.
#pragma once

#include <string>
#include <vector>

#include "classroom/marking/ProgramMarker.h"
#include "core/internal/system/Console.h"

namespace course {

// Takes the arguments without the program's name, and gives the exit status.
int checkHomework(const std::vector<std::string>& words, const gridgames::Console& console,
                  const ReadyResults& ready = {});

}  // namespace course
