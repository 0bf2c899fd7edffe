// Files of this project that the tools carry inside them, so that they work from any folder.
#pragma once

#include <string>

#include "course/base/Folders.h"

namespace course {

// Those under a folder such as "modules/course/runtime/", named from there.
Texts embeddedUnder(const std::string& folder);

}  // namespace course
