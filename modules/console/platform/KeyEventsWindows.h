/// @file
/// Turns the Windows console's events into keys. Internal: not installed, and for Windows only.
#pragma once

#ifdef _WIN32

#include <vector>

#include "console/platform/Key.h"
#include "core/internal/system/WindowsText.h"

namespace gridgames {

/// The keys in events that arrived together. Windows does not mark a paste, so more than four
/// different characters at once are taken for one: nobody types that fast.
std::vector<Key> keysIn(const std::vector<INPUT_RECORD>& events);

}  // namespace gridgames

#endif
