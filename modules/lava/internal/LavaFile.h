/// @file
/// A LavaBoard's board file. Internal: not installed.
/// LavaFile.cpp also has the constructor of LavaBoard that reads one.
#pragma once

#include <string>

#include "core/TextFile.h"

namespace gridgames {

/// How the file was read, if it may have been meant differently.
std::string doubtAboutTiles(const TextFile& file);

}  // namespace gridgames
