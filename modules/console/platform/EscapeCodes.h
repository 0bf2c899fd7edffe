/// @file
/// Drawing by the escape codes that nearly all terminals obey. Internal: not installed.
#pragma once

#include <string>
#include <vector>

#include "console/platform/Patch.h"

namespace gridgames {

/// The bytes that draw the patches, and then leave the terminal's own cursor at @p cursor.
std::string escapeCodesFor(const std::vector<Patch>& patches, Cursor cursor);

}  // namespace gridgames
