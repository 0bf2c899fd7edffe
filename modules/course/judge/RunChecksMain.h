// The command line of run_checks, which is what F9 starts in a workshop.
#pragma once

#include <string>

#include "core/internal/system/Console.h"
#include "course/system/Strings.h"

namespace course {

struct CheckOptions {
    int task = 0;  // 0 is all of them.
    bool showAll = false;
    std::string compiler = "g++";
};

// Gives whether the student's work passes.
using CheckFunction = bool (*)(const CheckOptions& options, const gridgames::Console& console);

// Takes the arguments without the program's name, and gives the exit status. With no tasks, there
// is no option --task.
int runChecksMain(CheckFunction check, int tasks, const Strings& words,
                  const gridgames::Console& console);

}  // namespace course
