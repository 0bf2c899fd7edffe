// What a teacher gives away: a starter for each assignment, and the autograder for Gradescope.
#pragma once

#include <string>
#include <vector>

#include "course/judge/Assignment.h"

namespace course {

// Files of a starter or an answer, with the assignment's settings in place of the usual ones.
FileTexts changedFor(const Assignment& assignment, const Variant& usual, FileTexts files);

// Makes the zips in the build folder's handouts/, and prints their paths. Both of these must be run
// in the project's top folder.
void packHandouts(const std::vector<Assignment>& assignments, const std::string& buildFolder,
                  const gridgames::Console& console);

// The same for one assignment as a teacher's rubric has it, with its answer in answer/. Throws
// InputError, and makes no zip, unless that answer passes every check.
void packHandouts(const Assignment& usual, const gridgames::TextFile& rubric,
                  const std::string& buildFolder, Compiler& compiler,
                  const gridgames::Console& console);

}  // namespace course
