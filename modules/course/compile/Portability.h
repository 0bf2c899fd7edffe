// Code that needs Windows, or that needs Linux, when it is built on the other.
#pragma once

#include <optional>
#include <string>

#include "course/compile/explain/MistakeAtLine.h"
#include "course/project/Project.h"

namespace course {

#ifdef _WIN32
constexpr bool IS_ON_WINDOWS = true;
#else
constexpr bool IS_ON_WINDOWS = false;
#endif

// What GCC says of a function with no type, which MinGW lets pass.
constexpr const char* LACKS_A_TYPE = "with no type";

// Our stand-ins for the headers of Windows.
const FileTexts& windowsHeaders();

// The first line that needs a header or a function of Windows, unless it is inside an #if.
std::optional<Mistake> firstUseOfWindows(const SourceIndex& source);

// Whether the log's first error may only be for something that this computer lacks, and that the
// course's has.
bool mayBuildOn(System system, const std::string& log, const SourceIndex& source);

}  // namespace course
