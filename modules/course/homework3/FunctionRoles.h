// Which of a program's functions does each job that the assignment names. A function is known by
// its types alone, in any order, since its name is the student's choice.
#pragma once

#include <string>
#include <vector>

#include "course/compile/inspect/FunctionList.h"

namespace course::homework3 {

enum class Role { Banner, Fill, Print, Lava, Guess };

// Those that have the types for the role.
std::vector<Function> functionsIn(const FunctionList& list, Role role);

// Whether a parameter of this type is a two-dimensional char array.
bool isGrid(const std::string& type);

}  // namespace course::homework3
