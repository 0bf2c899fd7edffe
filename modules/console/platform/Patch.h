/// @file
/// The unit in which a terminal is drawn. Internal: not installed.
#pragma once

#include <string>

#include "core/GameInfo.h"
#include "core/Position.h"

namespace gridgames {

/// Text in one style, and where on the screen it goes.
struct Patch {
    Position start;              ///< The place of its first character.
    std::string text;            ///< UTF-8.
    Style style = Style::Plain;  ///< How it looks.
};

}  // namespace gridgames
