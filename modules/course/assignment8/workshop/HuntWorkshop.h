// A student's own Assignment 8: in Workshop.cbp, or in the project that OwnDesign.cbp leads to.
#pragma once

#include <string>

#include "course/judge/Assignment.h"
#include "course/pack/ProjectCopy.h"

namespace course::assignment8 {

constexpr const char* WORKSHOP_FOLDER = "apps/workshop/assignment8/";

// Whether the current folder is the workshop's. Throws InputError if it is not OwnDesign.cbp's
// either.
bool isInTheWorkshop();

struct OwnWork {
    std::string folder;  // With a slash at its end.
    ProjectCopy copy;    // What is checked, and what is handed in.
};

// The work that the current folder stands for. It asks where that is, the first time.
OwnWork ownWork(const gridgames::Console& console);

// The game of a workshop in any folder, as Assg8.cbp.
ProjectCopy copyOfWorkshop(const std::string& folder, const Strings& own);

Workshop workshop();

}  // namespace course::assignment8
