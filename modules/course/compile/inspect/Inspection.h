// Asking the toolchain about a program that has been built.
#pragma once

#include <string>

#include "course/compile/Build.h"
#include "course/compile/inspect/ClassList.h"
#include "course/compile/inspect/FunctionList.h"

namespace course {

// Each throws IoError if the compiler has no objdump, or one that cannot tell.
FunctionList functionsOfFirstUnit(const Build& build);
ClassList classesOf(const Build& build);

// Whether the linker was given any of these symbols. Throws IoError if there is no objdump.
bool usesAnyOf(const Strings& symbols, const Build& build);

// Whether it would still compile with these lines at its end.
bool compilesWith(const std::string& lines, const Build& build);

}  // namespace course
