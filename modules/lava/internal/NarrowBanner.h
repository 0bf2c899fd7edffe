/// @file
/// The opening box, for a long name on the live screen. Internal: not installed.
#pragma once

#include <string>

#include "lava/Banner.h"

namespace gridgames {

/// The box with its words arranged to fit 80 columns, or nothing if printBanner() fits them
/// already. Banner.cpp defines it.
std::string narrowBannerFor(const Author& author);

}  // namespace gridgames
