// Assignment 8, the flashlight hunt, in any design.
#pragma once

#include "course/judge/Assignment.h"

namespace course::assignment8 {

Assignment assignment();

}  // namespace course::assignment8
