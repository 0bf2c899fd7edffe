/// @file
/// The release number. Internal: not installed.
#pragma once

namespace gridgames {

/// What `--version` prints. CMakeLists.txt reads the number from this line.
constexpr const char* VERSION = "3.0.0";

}  // namespace gridgames
