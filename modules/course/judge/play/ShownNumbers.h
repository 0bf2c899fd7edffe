// Finding a count or a position in a program's output, whatever words stand beside it.
#pragma once

#include <set>
#include <vector>

#include "course/system/Strings.h"

namespace course {

// There is one value for each text. This gives each offset for which every text shows its value
// plus that offset. A line whose numbers are in all the texts, such as the heading of a grid, is
// not read.
std::set<long long> offsetsShown(const std::vector<int>& values, const Strings& texts);

}  // namespace course
