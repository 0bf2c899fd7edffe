// Assignment 8, the flashlight hunt, in any design.
#pragma once

#include "course/judge/Assignment.h"

namespace course::assignment8 {

Assignment assignment();

// Whether these files are plainly of this assignment, by their names.
bool isPlainly(const Files& files);

}  // namespace course::assignment8
