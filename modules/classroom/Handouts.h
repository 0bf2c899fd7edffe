// What a teacher gives away: a starter for each assignment, and the autograder for Gradescope.
#pragma once

#include <string>

#include "core/internal/system/Console.h"

namespace course {

// Makes the zips in the build folder's handouts/, and prints their paths. It must be run in the
// project's top folder. With a rubric's file, they are for its assignment alone, whose answer goes
// to answer/. It then throws InputError, and makes no zip, unless that answer passes every check.
void makeHandouts(const std::string& buildFolder, const std::string& rubricFile,
                  const gridgames::Console& console);

}  // namespace course
