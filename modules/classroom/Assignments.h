// The course's assignments. Nothing else outside their own folders knows them.
#pragma once

#include <string>
#include <vector>

#include "course/judge/Assignment.h"

namespace course {

// The first is the one that is assumed if nothing tells.
const std::vector<Assignment>& assignments();

// "homework3 or assignment8"
std::string namesOfAssignments();

// Throws InputError if there is none. An empty name gives the first.
const Assignment& assignmentCalled(const std::string& name);

// The one that has the most of the file's names among its checks and settings. Null if two have.
const Assignment* assignmentOfRubric(const gridgames::TextFile& file);

}  // namespace course
