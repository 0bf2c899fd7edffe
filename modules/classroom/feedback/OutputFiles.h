// Replacing the files beside a table, with no loss of what a person has edited in them.
#pragma once

#include <set>
#include <string>

#include "classroom/GradedClass.h"

namespace course {

// Puts the bytes of a file in output::OLD, as `name` if that is free, and adds a notice.
void keepACopy(const std::string& file, const std::string& name, const std::string& bytes,
               GradedClass& graded);

// Removes each page, report and source that is not as `files` has it, and keeps a copy of any that
// no run wrote. In `mayBeMending`, which are folders of sources, it leaves those where they are.
// Gives the files that are then missing.
FileTexts makeRoomFor(FileTexts files, const std::set<std::string>& mayBeMending,
                      GradedClass& graded);

}  // namespace course
