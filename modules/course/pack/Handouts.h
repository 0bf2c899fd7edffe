// What a teacher gives away: a starter for each assignment, and the autograder for Gradescope.
#pragma once

#include <string>
#include <vector>

#include "course/judge/Assignment.h"

namespace course {

// Makes the zips in `folder`, and prints their paths. It must be run in the project's top folder.
void packHandouts(const std::vector<Assignment>& assignments, const std::string& folder,
                  const gridgames::Console& console);

}  // namespace course
