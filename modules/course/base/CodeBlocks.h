// Reading a Code::Blocks project.
#pragma once

#include <string>

#include "course/base/Lists.h"

namespace course {

// Its paths are from the folder of the .cbp file, and may have backslashes.
struct Target {
    Words units;
    Words includeFolders;
    Words options;  // Only those that say what language the code is in.
};

// The first target that has a main.cpp, or else the first of all.
Target gameTargetIn(const std::string& xml);

}  // namespace course
