// Files of this project that the tools carry inside them, so that they work from any folder.
#pragma once

#include <string>

#include "course/system/Folders.h"

namespace course {

// Those under a folder such as "modules/course/runtime/", named from there.
FileTexts embeddedUnder(const std::string& folder);

// Copies a folder of modules/, such as "course/runtime/", to the same place in the workspace. Gives
// all of its text.
std::string writeEmbedded(const std::string& folder, const TempFolder& workspace);

}  // namespace course
