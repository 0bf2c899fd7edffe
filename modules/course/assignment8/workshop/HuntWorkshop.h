// A student's own Assignment 8: in Workshop.cbp, or in the project that OwnDesign.cbp leads to.
#pragma once

#include <string>

#include "course/judge/Assignment.h"
#include "course/judge/RunChecksMain.h"
#include "course/pack/ProjectCopy.h"

namespace course::assignment8 {

constexpr int TASKS = 3;

Starter starter();

// What F9 does for the target checks, and for the target handin, which gives its exit status.
bool checkOwnWork(const CheckOptions& options, const gridgames::Console& console);
int handInOwnWork(const gridgames::Console& console);

// Whether the current folder is the workshop's. Throws InputError if it is not OwnDesign.cbp's
// either.
bool isInTheWorkshop();

struct OwnWork {
    std::string folder;  // With a slash at its end.
    ProjectCopy copy;    // What is checked, and what is handed in.
};

// The work that the current folder stands for. It asks where that is, the first time.
OwnWork ownWork(const std::string& compiler, const gridgames::Console& console);

// The game of a workshop in any folder, as Assg8.cbp.
ProjectCopy copyOfWorkshop(const std::string& folder, const Strings& own,
                           const std::string& compiler);

}  // namespace course::assignment8
